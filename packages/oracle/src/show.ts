/** A river or a path as a JSON array. One of over `longest` stones shows only its ends. */
export function showStones(stones: readonly number[], longest = 40): string {
  if (stones.length <= longest) return JSON.stringify(stones);
  return `[${stones.slice(0, 12)}, ... ${stones.length - 24} more ..., ${stones.slice(-12)}]`;
}
