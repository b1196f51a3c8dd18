// Why a solution is wrong, from its answers alone: the narrowest trait that all its failures share.
import { rampTo, smallRivers } from "@frog-jump/oracle";
import * as traits from "./traits.js";

export interface Answered {
  readonly stones: number[];
  readonly crossable: boolean;
  readonly isRight: boolean;
}

interface Trait {
  /** The right answer on the rivers that have it. */
  readonly crossable: boolean;
  has(stones: number[]): boolean;
  readonly where: string;
  readonly cause: string;
  /** True if its cause would fail every such river. If one is answered rightly, it is another cause. */
  readonly always?: true;
}

const SPAN = 11;
/** A slow solution may be asked only this many of the rivers for a hint: all that end by position 8. */
export const ENOUGH_FOR_HINT = 2 ** 8 + 2;
/** Even a slow solution with a memo answers at once on so few stones. */
const SHORT = 500;

/** For each type that an answer should not have, what it is called and its usual cause. */
const VALUES: Record<string, [string, string]> = {
  number: ["a number", "returning a count of routes, or 1 and 0: return whether it is above 0"],
  undefined: ["nothing", "a missing return, on some branch or after a loop"],
};

/** For an answer that is neither true nor false. */
export function hintForValue(answer: unknown): string | undefined {
  if (typeof answer === "boolean") return undefined;
  const [what, cause] = VALUES[typeof (answer ?? undefined)] ?? [
    "another kind of value",
    "returning a route, a collection, a promise or the word as text",
  ];
  return `It returns ${what} in place of true or false. The usual cause is ${cause}.`;
}

export function hintForTimeout({ length }: number[]): string | undefined {
  if (length > SHORT) return undefined;
  return "A time-out on a short river is what a search with no memo does, or a loop that never ends.";
}

/** Given the failures, since one trait has a number in it. */
function traitsFor(failures: Answered[]): Trait[] {
  // Every route needs a jump of 1, so that is no trait.
  const jump = Math.max(Math.min(...failures.map(({ stones }) => traits.neededJump(stones))), 2);
  return [
    {
      crossable: true,
      has: traits.mustShareStone,
      where: "every route uses a stone that two different jumps land on",
      cause: "a memo keyed on the stone alone: it needs the jump too",
    },
    {
      crossable: true,
      has: traits.mustSlowDown,
      where: "every route slows down",
      cause: "a missing case: the jump of k - 1",
      always: true,
    },
    {
      crossable: true,
      has: traits.mustPassOver,
      where: "every route passes over a stone",
      cause: "looking only at neighbouring stones",
      always: true,
    },
    {
      crossable: true,
      has: (stones) => traits.neededJump(stones) >= jump,
      where: `every route needs a jump of at least ${jump}`,
      cause: jump > 2 ? "a cap on the jump" : "a missing case: the jump of k + 1",
      always: true,
    },
    {
      crossable: false,
      has: traits.longerFirstJumpCrosses,
      where: "a longer first jump would cross",
      cause: "that the first jump is not held to 1",
    },
    {
      crossable: false,
      has: traits.laterStartCrosses,
      where: "a frog that starts on a later stone would cross",
      cause: "going on from a stone that the frog never reached",
    },
  ];
}

/**
 * The rivers to ask a solution that failed on this one: three that tell a cap on the jump from
 * one on the length, and all the small ones, by where they end. None has more stones than 2,000, or than the failure.
 */
export function riversForHint(failure: number[]): number[][] {
  const small = smallRivers(SPAN)
    .filter(({ length }) => length > 1)
    .sort((a, b) => a.at(-1)! - b.at(-1)!);
  const jump = traits.neededJump(failure);
  if (jump < 3 || jump === Infinity) return small;
  const slower = rampTo(jump - 1);
  const further = [1, 2, 3].map((jumps) => slower.at(-1)! + jumps * (jump - 1));
  const longer = [...slower, ...further].slice(0, Math.max(failure.length, 2000));
  return [rampTo(jump), slower, longer, ...small];
}

/** A sentence or two, or undefined if no trait fits. */
export function hintFor(answers: Answered[]): string | undefined {
  const failures = answers.filter(({ isRight }) => !isRight);
  // A long river has nearly every trait by chance, so failing only on those shows little.
  const failsSmall = failures.some(({ stones }) => stones.at(-1)! - stones[0]! <= SPAN);
  const [narrowest] = traitsFor(failures)
    .map((trait) => {
      const fits = ({ stones, crossable }: Answered) =>
        crossable === trait.crossable && trait.has(stones);
      return { ...trait, rivers: failures.every(fits) ? answers.filter(fits) : [] };
    })
    .filter(
      ({ rivers, always }) =>
        rivers.length > 0 && (always ? !rivers.some(({ isRight }) => isRight) : failsSmall),
    )
    .sort((a, b) => a.rivers.length - b.rivers.length);
  if (!narrowest) return undefined;
  const { crossable, where, cause } = narrowest;
  return `It wrongly says ${crossable ? "no" : "yes"} only where ${where}. The usual cause is ${cause}.`;
}
