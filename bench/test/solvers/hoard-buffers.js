export function canCross() {
  const hoard = [];
  while (true) hoard.push(new Uint8Array(2 ** 20).fill(1));
}
