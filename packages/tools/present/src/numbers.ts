const UNITS = [
  [1000, "s"],
  [1, "ms"],
  [1e-3, "µs"],
  [1e-6, "ns"],
] as const;
const threeDigits = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 3 });

export function rounded(value: number): number {
  return Number(value.toPrecision(3));
}

export function duration(ms: number): string {
  const shown = rounded(ms);
  const [size, unit] = UNITS.find(([size]) => shown >= size) ?? UNITS.at(-1)!;
  return `${threeDigits.format(shown / size)} ${unit}`;
}

export function factor(value: number): string {
  return value < 2 && value >= 0.1
    ? value.toFixed(2)
    : threeDigits.format(Number(value.toPrecision(value < 10 ? 2 : 3)));
}

export function times(value: number): string {
  return value === 1 ? "1×" : `${factor(value)}×`;
}

export function megabytes(bytes: number): string {
  return bytes < 2 ** 20 ? "<1 MB" : `${Math.round(bytes / 2 ** 20)} MB`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** `500`, `20k`, `1m` */
export function count(size: number): string {
  return size % 1000 === 0 ? `${size / 1000}k`.replace("000k", "m") : `${size}`;
}

export function plural(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
