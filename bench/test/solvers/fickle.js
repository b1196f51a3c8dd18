let calls = 0;
export const canCross = () => calls++ < 3;
