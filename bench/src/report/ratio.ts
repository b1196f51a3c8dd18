// Ratios of times, with 95% intervals.
import { mean, median, sampleVariance } from "simple-statistics";

/** Student's t for 1 to 9 degrees of freedom. */
const T = [12.71, 4.3, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26];

export interface Times {
  readonly roundsMs: readonly number[];
  /** Only the rounds of one river ran together. */
  readonly river?: string;
}

export interface Ratio {
  readonly median: number;
  readonly low: number;
  readonly high: number;
}

/** How many times longer `a` takes than `b`, over the rounds that both took part in. */
export function ratio(a: Times, b: Times): Ratio {
  const logs = a.roundsMs
    .slice(0, b.roundsMs.length)
    .map((ms, round) => Math.log(ms / b.roundsMs[round]!));
  return interval(median(logs), mean(logs), varianceOfMean(logs), logs.length - 1);
}

/** The time of `a`, on the machine as it was in the median round of `b`. Over that median, it gives their ratio exactly. */
export function pairedMs(a: Times, b: Times): number {
  return median([...b.roundsMs]) * ratio(a, b).median;
}

/** A ratio for rounds that did not run together. It cannot see what changed on the machine in between. */
export function unpairedRatio(a: readonly number[], b: readonly number[]): Ratio {
  const x = a.map(Math.log);
  const y = b.map(Math.log);
  const middle = Math.log(median([...a]) / median([...b]));
  const variance = varianceOfMean(x) + varianceOfMean(y);
  // Welch and Satterthwaite's degrees of freedom: the noisier run decides.
  const share = (logs: number[]) => varianceOfMean(logs) ** 2 / Math.max(logs.length - 1, 1);
  const freedom = Math.floor(variance ** 2 / (share(x) + share(y)) + 1e-9) || 1;
  // One round says nothing of how far rounds scatter.
  const known = x.length > 1 && y.length > 1;
  return interval(middle, mean(x) - mean(y), variance, known ? freedom : 0);
}

export function holdsOne({ low, high }: Ratio): boolean {
  return low <= 1 && high >= 1;
}

function varianceOfMean(values: number[]): number {
  return values.length < 2 ? 0 : sampleVariance(values) / values.length;
}

/** A t interval around the mean of logarithms, widened if need be to hold their median. */
function interval(middle: number, centre: number, variance: number, freedom: number): Ratio {
  const t = T[freedom - 1] ?? 1.96 + 2.7 / freedom;
  const margin = freedom < 1 ? Infinity : t * Math.sqrt(variance);
  return {
    median: Math.exp(middle),
    low: Math.exp(Math.min(centre - margin, middle)),
    high: Math.exp(Math.max(centre + margin, middle)),
  };
}
