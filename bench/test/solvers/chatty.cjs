exports.canCross = () => {
  console.log("{ chatter }");
  return true;
};
