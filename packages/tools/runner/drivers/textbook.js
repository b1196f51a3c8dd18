// The textbook solution, which others in its language are raced against. Keep it plain.
export function canCross(stones) {
  const jumpsTo = new Map(stones.map((position) => [position, new Set()]));
  jumpsTo.get(stones[0]).add(0);
  for (const [position, jumps] of jumpsTo) {
    for (const jump of jumps) {
      for (let next = Math.max(jump - 1, 1); next <= jump + 1; next++) {
        jumpsTo.get(position + next)?.add(next);
      }
    }
  }
  return jumpsTo.get(stones.at(-1)).size > 0;
}
