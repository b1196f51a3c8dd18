export function canCross() {
  throw new Error("no frogs today");
}
