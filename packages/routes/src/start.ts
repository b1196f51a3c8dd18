// Where the frog starts from, and what can be seen from there with no search.
import { FrogJumpError, type SolveOptions, type Stones } from "@frog-jump/core-types";
import { openRiver, type River, seek } from "@frog-jump/toolkit";

/** A frog that has landed on the stone at `position`, with a jump of that length. At rest, it is 0. */
export interface State {
  readonly position: number;
  readonly jump: number;
}

/** A checked state. Its jump may be beyond the safe integers, as one across their whole range is. */
export interface Start {
  readonly stone: number;
  readonly jump: number;
}

const AT_REST: Start = { stone: 0, jump: 0 };

export interface RouteOptions extends SolveOptions {
  /** Where routes begin: any stone, with any last jump. By default, at rest on the first stone. */
  readonly from?: State;
}

/** `openRiver` refuses `from`, so it is given only the limits. `startAt` or `startIn` sees to the rest. */
export function openWithLimits(stones: Stones, options?: SolveOptions): River {
  const limits = options && {
    maxMemoryBytes: options.maxMemoryBytes,
    timeoutMs: options.timeoutMs,
  };
  return openRiver(stones, limits);
}

/** For a function that takes the state as its second argument. */
export function startAt(
  river: River,
  from: State,
  options: RouteOptions | undefined,
  name: string,
): Start {
  const inPlaceOfState = (from as RouteOptions | undefined)?.from;
  if (inPlaceOfState !== undefined || options?.from !== undefined)
    throw misplaced(`${name}(stones, { position, jump })`);
  return checked(river, from);
}

/** For a function that takes it among its options. */
export function startIn(river: River, options: RouteOptions | undefined, name: string): Start {
  if (options === undefined) return AT_REST;
  if ("position" in Object(options) || "jump" in Object(options))
    throw misplaced(`${name}(stones, { from: { position, jump } })`);
  return options?.from === undefined ? AT_REST : checked(river, options.from);
}

function misplaced(call: string): FrogJumpError {
  return new FrogJumpError(
    "INVALID_OPTION",
    `The frog's state is in the wrong place: call ${call}.`,
  );
}

function checked({ stones }: River, from: State): Start {
  const position = from?.position;
  const jump = from?.jump;
  const stone = typeof position === "number" ? seek(stones, position, 0, stones.length) : 0;
  if (typeof position !== "number" || stones[stone] !== position) {
    throw new FrogJumpError(
      "INVALID_OPTION",
      "from.position is not a stone: pass the position of one.",
    );
  }
  if (!Number.isInteger(jump) || jump < 0) {
    throw new FrogJumpError(
      "INVALID_OPTION",
      "from.jump is not a whole number from 0 up: pass the last jump's length.",
    );
  }
  return { stone, jump: jump + 0 };
}

/** Whether a gap ahead is too wide for the frog, even if it speeds up at every stone. */
export function isCutOff({ stones, blocked, budget }: River, { stone, jump }: Start): boolean {
  if (stone === 0 && jump === 0) return blocked;
  for (let step = 1; stone + step < stones.length; step++) {
    if (stones[stone + step]! - stones[stone + step - 1]! > jump + step) return true;
    budget.tickAt(step);
  }
  return false;
}

/** The states that a frog can jump to, by ascending jump. */
export function landings({ stones }: River, from: Start): Start[] {
  const here = stones[from.stone]!;
  // Added in this order, it is exact even if the jump is beyond the safe integers.
  const low = here - 1 + from.jump;
  const next: Start[] = [];
  let stone = seek(stones, low, from.stone + 1, stones.length);
  for (; stone < stones.length && stones[stone]! - low <= 2; stone++)
    next.push({ stone, jump: stones[stone]! - here });
  return next;
}
