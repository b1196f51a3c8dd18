// What a comparison of times shows. All of the benchmark's wording comes from these two types.
import { type Ratio, ratio, type Times, unpairedRatio } from "./ratio.js";

/** A difference in time of under a tenth is no reason to choose. */
const MARGIN = 1.1;

/** Where a ratio's interval lies: clear of the margin on either side, inside it, or across its edge. */
export type Difference = "slower" | "faster" | "level" | "noisy";

export type Contest<Entrant> =
  /** `next` is missing if the winner ran alone. */
  | { result: "winner"; best: Entrant; next?: { entrant: Entrant; behind: Ratio } }
  /** The fastest, and those that are not clearly slower. */
  | { result: "level" | "noisy"; among: Entrant[] };

export function difference({ low, high }: Ratio, margin = MARGIN): Difference {
  if (low > margin) return "slower";
  if (high < 1 / margin) return "faster";
  return low >= 1 / margin && high <= margin ? "level" : "noisy";
}

/** Who is fastest, of one entrant or more. */
export function contest<Entrant>(
  entrants: Entrant[],
  timesOf: (entrant: Entrant) => Times,
): Contest<Entrant> {
  const against = (one: Entrant, other: Entrant) => {
    const a = timesOf(one);
    const b = timesOf(other);
    return a.river === b.river ? ratio(a, b) : unpairedRatio(a.roundsMs, b.roundsMs);
  };
  const best = entrants.reduce((a, b) => (against(b, a).median < 1 ? b : a));
  const rest = entrants
    .filter((entrant) => entrant !== best)
    .map((entrant) => ({ entrant, behind: against(entrant, best) }))
    .sort((a, b) => a.behind.median - b.behind.median);
  const rivals = rest.filter(({ behind }) => difference(behind) !== "slower");
  if (rivals.length === 0) return { result: "winner", best, next: rest[0] };
  return {
    result: rivals.every(({ behind }) => difference(behind) === "level") ? "level" : "noisy",
    among: [best, ...rivals.map(({ entrant }) => entrant)],
  };
}

/** Those that nobody beat. */
export function leaders<Entrant>(outcome: Contest<Entrant>): Entrant[] {
  return outcome.result === "winner" ? [outcome.best] : outcome.among;
}
