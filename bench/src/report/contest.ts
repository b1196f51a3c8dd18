// What a comparison of times shows. All of the benchmark's wording comes from these two types.
import { type Ratio, ratio, type Times, unpairedRatio } from "./ratio.js";

/** A difference in time of under a tenth is no reason to choose. */
const MARGIN = 1.1;

/** After a final, a lead that is not surely over the margin is no real one if it is surely under this. */
const MOST_SLIGHT = 1.3;

/** Where a ratio's interval lies: clear of the margin on either side, inside it, or across its edge. */
export type Difference = "slower" | "faster" | "level" | "noisy";

export interface Winner<Entrant> {
  result: "winner";
  best: Entrant;
  /** It is missing if the winner ran alone. */
  next?: { entrant: Entrant; behind: Ratio };
}

export type Contest<Entrant> =
  | Winner<Entrant>
  /** The fastest, and those that are not clearly slower. */
  | { result: "level" | "noisy"; among: Entrant[] };

export function difference({ low, high }: Ratio, margin = MARGIN): Difference {
  if (low > margin) return "slower";
  if (high < 1 / margin) return "faster";
  return low >= 1 / margin && high <= margin ? "level" : "noisy";
}

/** A true ratio at the margin's edge would be `noisy` however many rounds there were. With this, any narrow interval gives advice. */
export function differenceInFinal(time: Ratio): Difference {
  const found = difference(time);
  return found === "noisy" && difference(time, MOST_SLIGHT) === "level" ? "level" : found;
}

/** Who is fastest, of one entrant or more. */
export function contest<Entrant>(
  entrants: Entrant[],
  timesOf: (entrant: Entrant) => Times,
  judge: (behind: Ratio) => Difference = difference,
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
  const rivals = rest.filter(({ behind }) => judge(behind) !== "slower");
  if (rivals.length === 0) return { result: "winner", best, next: rest[0] };
  return {
    result: rivals.every(({ behind }) => judge(behind) === "level") ? "level" : "noisy",
    among: [best, ...rivals.map(({ entrant }) => entrant)],
  };
}

/** Those that nobody beat. */
export function leaders<Entrant>(outcome: Contest<Entrant>): Entrant[] {
  return outcome.result === "winner" ? [outcome.best] : outcome.among;
}
