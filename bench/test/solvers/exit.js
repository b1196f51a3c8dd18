export const canCross = () => process.exit(7);
