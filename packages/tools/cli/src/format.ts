import type { Outcome } from "@frog-jump/core-types";
import type { reachable } from "@frog-jump/routes";
import { type Explanation, MOST_ROUTES } from "./explain.js";

/** A longer list shows this many at each end. */
const ENDS = 8;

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
  let row = 0;
  for (const at of states ? stones : [])
    yield `\n${at}: ${states![row]?.position === at ? states![row++]!.jumps.join(" ") : "none"}`;
}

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
    `Crossable in ${jumps.length} ${jumps.length === 1 ? "jump" : "jumps"}.`,
    `Route: ${shorten(path)}`,
    `Jumps: ${shorten(jumps)}`,
    ...(isLong(path) ? ["Use --format json for the whole route."] : []),
  ].join("\n");
}

export function formatExplanation(why: Explanation, outcome: Outcome): string {
  if ("routes" in why) {
    const { routes, unusable } = why;
    const count = Math.min(routes, MOST_ROUTES).toLocaleString("en-US");
    const stones =
      unusable.length === 1 ? "the stone" : `${unusable.length.toLocaleString("en-US")} stones,`;
    return [
      routes === 1
        ? "There is exactly 1 route."
        : `There are ${routes > MOST_ROUTES ? "more than " : ""}${count} routes.`,
      unusable.length === 0
        ? "Every stone is on some route."
        : `No route uses ${stones} at ${shorten(unusable)}.`,
    ].join("\n");
  }
  const { arrivals, next } = why;
  const furthest = outcome.crossable ? next : outcome.furthest;
  const onward = [...new Set(arrivals.flatMap((jump) => [jump - 1, jump, jump + 1]))].filter(
    (jump) => jump > 0,
  );
  return [
    arrivals[0] === 0
      ? `The frog is stuck on the first stone, ${furthest}, since its first jump must be 1.`
      : `The frog gets stuck at ${furthest}. It arrives with a jump of ${either(arrivals)}, so its next is ${either(onward)}.`,
    // The difference of two safe integers need not be one.
    `No stone lies there: the next is at ${next}, a gap of ${BigInt(next) - BigInt(furthest)}.`,
  ].join("\n");
}

/** `1, 2 or 3` */
export function either(list: number[]): string {
  if (isLong(list)) return shorten(list);
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(list.map(String));
}

export function jumpsOf(path: number[]): number[] {
  return path.slice(1).map((position, step) => position - path[step]!);
}

function isLong(list: number[]): boolean {
  return list.length > 3 * ENDS;
}

export function shorten(list: number[]): string {
  if (!isLong(list)) return list.join(" ");
  return [
    ...list.slice(0, ENDS),
    `... ${list.length - 2 * ENDS} more ...`,
    ...list.slice(-ENDS),
  ].join(" ");
}
