// Why a solution is wrong, from its answers alone: the narrowest trait that all its failures share.
import { rampTo } from "./arbitraries.js";
import { smallRivers } from "./small-rivers.js";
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
 * The rivers to ask a solution that failed on this one: all the small ones, and three that tell a
 * cap on the jump from one on the length. None has more stones than 2,000, or than the failure.
 */
export function riversForHint(failure: number[]): number[][] {
  const small = smallRivers(SPAN).filter(({ length }) => length > 1);
  const jump = traits.neededJump(failure);
  if (jump < 3 || jump === Infinity) return small;
  const slower = rampTo(jump - 1);
  const further = [1, 2, 3].map((jumps) => slower.at(-1)! + jumps * (jump - 1));
  const longer = [...slower, ...further].slice(0, Math.max(failure.length, 2000));
  return [...small, rampTo(jump), slower, longer];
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
