// The arrays in which states are numbered, and the choice of when to number them at all.
//
// Numbering takes a step for each state, where a sweep of bits takes one for 32, but it has nothing to
// set up. So it is for short rivers with few frogs on a stone, which is what a game's levels are. It is
// also for a *leap*: a jump too long for the sweeps, which only a caller's `from` can give.
import { Budget, ifItFits, type River } from "@frog-jump/toolkit";
import { GAIN, NEXT, START, STATE, STONE, WATER } from "./layout.js";
import type { Start } from "./start.js";

/** A river with more stones goes to the sweeps. */
const SHORT = 4096;
/** So does one whose states outgrow this many for each stone so far, and a few to begin with. */
const STATES_PER_STONE = 8;
const SPARE_STATES = 1024;

const WORD_BYTES = 4;

export class Room {
  /** For each stone, the first in the list of its states. */
  readonly firstOn: Int32Array;
  /** The states, as in layout.ts, and the same memory as floats. */
  readonly words: Int32Array;
  readonly floats: Float64Array;
  /** The state that was made last. */
  latest = START;
  /** If set, it gives up early on ground that the sweeps would take faster. */
  private readonly shunsCrowds: boolean;

  constructor(stones: number, states: number, shunsCrowds: boolean, budget: Budget) {
    this.shunsCrowds = shunsCrowds;
    this.firstOn = budget.ints(stones);
    this.words = budget.ints(START + STATE * states);
    this.floats = new Float64Array(this.words.buffer, this.words.byteOffset, this.words.length / 2);
    // No frog gains so much, so the end of a list never passes for the state that is looked for.
    this.words[WATER | GAIN] = 2 ** 30;
  }

  /** Forgets every state, and makes the frog's own. */
  reset(stones: number, start: Start): void {
    const { firstOn, words } = this;
    this.clearStones(start.stone, stones);
    firstOn[start.stone] = START;
    words[START | STONE] = start.stone;
    words[START | NEXT] = WATER;
    words[START | GAIN] = 0;
  }

  /** On a short river, `fill` takes longer than this does. */
  clearStones(from: number, end: number): void {
    const { firstOn } = this;
    for (let stone = from; stone < end; stone++) firstOn[stone] = WATER;
  }

  /** How far the states may fill `words`, once the frogs have reached this stone. */
  limitAt(stone: number): number {
    return this.shunsCrowds ? STATE * (SPARE_STATES + STATES_PER_STONE * stone) : this.words.length;
  }
}

/** Answers in a room that has been reset, or gives undefined if the states are too many for it. */
export type Question<T> = (river: River, start: Start, room: Room) => T | undefined;

/** To allocate a room would take longer than a whole call does, so one is kept between calls. */
let kept: Room | undefined;

/** Undefined if the river is long or crowded, or if the memory limit is too low. */
export function ifFewStates<T>(river: River, start: Start, ask: Question<T>): T | undefined {
  const { length } = river.stones;
  if (length > SHORT) return undefined;
  const capacity = SPARE_STATES + STATES_PER_STONE * SHORT;
  const room = kept ?? new Room(SHORT, capacity, true, new Budget(Infinity));
  // A getter among the stones could make a call of its own, which must not be given this room too.
  kept = undefined;
  try {
    return ifItFits(river, () => {
      room.reset(length, start);
      const answer = ask(river, start, room);
      river.budget.charge(WORD_BYTES * (length + room.latest));
      return answer;
    });
  } finally {
    kept = room;
  }
}

/** For a leap. It tries ever larger rooms, until one is enough or the memory limit ends the call. */
export function withAllStates<T>(river: River, start: Start, ask: Question<T>): T {
  const { length } = river.stones;
  for (let capacity = 16; ; capacity *= 2) {
    river.budget.releaseAll();
    const room = new Room(length, capacity, false, river.budget);
    room.reset(length, start);
    const answer = ask(river, start, room);
    if (answer !== undefined) return answer;
  }
}
