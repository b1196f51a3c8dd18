export const canCross = () => false;
