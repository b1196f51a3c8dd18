/** Every river that starts at 0 and ends within `span`, those with the fewest stones first. */
export function smallRivers(span: number): number[][] {
  const positions = [...Array(span + 1).keys()];
  return Array.from({ length: 2 ** span }, (_, mask) =>
    positions.filter((position) => ((2 * mask + 1) >> position) & 1),
  ).sort((a, b) => a.length - b.length);
}
