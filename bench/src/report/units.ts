// Times and ratios, to three digits. The playground uses these too, so they import nothing.
const threeDigits = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 3 });

export function duration(ms: number): string {
  const rounded = Number(ms.toPrecision(3));
  const [scale, unit] =
    rounded >= 1000
      ? [1e-3, "s"]
      : rounded >= 1
        ? [1, "ms"]
        : rounded >= 1e-3
          ? [1e3, "µs"]
          : [1e6, "ns"];
  return `${threeDigits.format(rounded * scale)} ${unit}`;
}

export function factor(value: number): string {
  return value < 2 && value >= 0.1
    ? value.toFixed(2)
    : threeDigits.format(Number(value.toPrecision(value < 10 ? 2 : 3)));
}

export function times(value: number): string {
  return value === 1 ? "1×" : `${factor(value)}×`;
}
