import type { Outcome } from "@frog-jump/core-types";
import { type Explanation, formatExplanation, jumpsOf } from "@frog-jump/explain";
import { isLong, plural, shorten } from "@frog-jump/present";
import type { reachable } from "@frog-jump/routes";

/** All that was found out about a river. */
export interface Findings {
  readonly outcome: Outcome;
  why?: Explanation;
  states?: ReturnType<typeof reachable>;
}

export function* asText(
  { outcome, why, states }: Findings,
  stones: number[],
  heading: string,
): Generator<string> {
  yield heading + formatOutcome(outcome, stones);
  if (why) yield `\n${formatExplanation(why, outcome)}`;
  if (!states) return;
  // The table has only the stones that are in reach.
  let row = 0;
  for (const at of stones) {
    const isReached = states[row]?.position === at;
    yield `\n${at}: ${isReached ? states[row]!.jumps.join(" ") : "none"}`;
    if (isReached) row++;
  }
}

/** In pieces, since a table of states may be longer than a string can be. */
export function* asJson({ outcome, why, states }: Findings): Generator<string> {
  yield JSON.stringify({ ...outcome, ...why }).slice(0, -1);
  for (const [at, row] of states?.entries() ?? [])
    yield (at === 0 ? ',"states":[' : ",") + JSON.stringify(row);
  yield states ? "]}" : "}";
}

function formatOutcome(outcome: Outcome, stones: number[]): string {
  if (!outcome.crossable) {
    return `Not crossable: the furthest stone in reach is ${outcome.furthest}, and the last is ${stones.at(-1)}.`;
  }
  const { path } = outcome;
  const jumps = jumpsOf(path);
  if (jumps.length === 0) return `Crossable: the frog starts on the last stone, ${path[0]}.`;
  return [
    `Crossable in ${plural(jumps.length, "jump")}.`,
    `Route: ${shorten(path)}`,
    `Jumps: ${shorten(jumps)}`,
    ...(isLong(path) ? ["Use --format json for the whole route."] : []),
  ].join("\n");
}
