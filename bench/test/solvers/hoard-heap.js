export function canCross() {
  const hoard = [];
  while (true) hoard.push(Array(10_000).fill(0.5));
}
