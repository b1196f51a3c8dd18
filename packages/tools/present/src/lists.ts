/** A list of over `longest` numbers shows only so many at each end. */
const PLAIN = { longest: 24, ends: 8 };
const STONES = { longest: 40, ends: 12 };

/** `a, b, and c` */
export function list(items: readonly string[]): string {
  return new Intl.ListFormat("en").format(items);
}

/** `1, 2 or 3` */
export function either(numbers: readonly number[]): string {
  if (isLong(numbers)) return shorten(numbers);
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(numbers.map(String));
}

export function isLong({ length }: readonly number[]): boolean {
  return length > PLAIN.longest;
}

/** `1 2 3`, or the ends of a long list. */
export function shorten(numbers: readonly number[]): string {
  return partsOf(numbers, " ", PLAIN).join(" ");
}

/** A river or a path as a JSON array, or the ends of a long one. */
export function showStones(stones: readonly number[]): string {
  return `[${partsOf(stones, ",", STONES).join(", ")}]`;
}

function partsOf(
  numbers: readonly number[],
  gap: string,
  { longest, ends }: typeof PLAIN,
): string[] {
  if (numbers.length <= longest) return [numbers.join(gap)];
  const more = `... ${numbers.length - 2 * ends} more ...`;
  return [numbers.slice(0, ends).join(gap), more, numbers.slice(-ends).join(gap)];
}
