export const canCross = () => new Uint8Array(40 * 2 ** 20).fill(1).length > 0;
