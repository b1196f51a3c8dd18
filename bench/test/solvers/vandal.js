export const canCross = (stones) => stones.reverse().length > 0;
