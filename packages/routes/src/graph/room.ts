// The arrays in which a call numbers its states.
import { Budget, type River } from "@frog-jump/toolkit";
import type { Start } from "../start.js";
import { GAIN, NEXT, START, STATE, STONE, WATER } from "./layout.js";

/** What numbering gives in place of an answer, where the states are so many that a sweep is quicker. */
export const CROWDED = Symbol();
export type Crowded = typeof CROWDED;

/** The size of the room that is kept between calls: 1 MiB in all. */
const KEPT_STONES = 32_768;
const KEPT_STATES = 55_000;
/** Up to this many, a loop is quicker than a call of `fill`. */
const FEW_STONES = 64;
/** Bytes for a stone's head and its mark, and for a word. */
const STONE_BYTES = 5;
const WORD_BYTES = 4;

export class Room {
  /** For each stone, the first in the list of its states. */
  readonly heads: Int32Array;
  /** For each stone, a byte that a question may use. */
  readonly marks: Uint8Array;
  /** The states, as in layout.ts, and the same memory as floats. */
  words: Int32Array;
  floats: Float64Array;
  /** The state that was made last. */
  latest = START;
  /** False for a frog that no sweep can take, whose states must be numbered however many they are. */
  mayGiveUp = true;
  /** The room that is kept between calls is paid for afterwards, as far as it was used. Any other, when it is made. */
  isKept = false;

  constructor(stones: number, states: number, budget: Budget) {
    this.heads = budget.ints(stones);
    budget.charge(stones);
    this.marks = new Uint8Array(stones);
    this.words = budget.ints(START + STATE * states);
    this.floats = floatsOf(this.words);
  }

  /** Makes the frog's own state the only one. No stone may have a list. */
  begin(start: Start, mayGiveUp: boolean): void {
    const { words } = this;
    this.mayGiveUp = mayGiveUp;
    this.latest = START;
    this.heads[start.stone] = START;
    words[START | STONE] = start.stone;
    words[START | NEXT] = WATER;
    words[START | GAIN] = 0;
    // No frog gains so much, so the end of a list never passes for the state that is looked for.
    words[WATER | GAIN] = 2 ** 30;
  }

  /** The latest state after which three more will still fit. */
  get lastWithRoom(): number {
    return this.words.length - 4 * STATE;
  }

  grow(budget: Budget): void {
    if (this.isKept) budget.charge(STONE_BYTES * KEPT_STONES + this.words.byteLength);
    this.isKept = false;
    this.words = budget.grow(this.words);
    this.floats = floatsOf(this.words);
  }
}

function floatsOf(words: Int32Array): Float64Array {
  return new Float64Array(words.buffer, words.byteOffset, words.length / 2);
}

/** To allocate a room would take longer than a whole call on a short river does, so one is kept. */
let kept: Room | undefined;

/** A room in which no stone has a list. Give it back with `leaveRoom`. */
export function takeRoom({ stones, budget }: River, start: Start): Room {
  const count = stones.length;
  // A level has about one state for each stone.
  if (count > KEPT_STONES) return new Room(count, count - start.stone + 4, budget);
  const room = kept ?? new Room(KEPT_STONES, KEPT_STATES, new Budget(Infinity));
  // A getter among the stones could make a call of its own, which must not be given this room too.
  kept = undefined;
  room.isKept = true;
  const { heads } = room;
  if (count > FEW_STONES) heads.fill(WATER, start.stone, count);
  else for (let stone = start.stone; stone < count; stone++) heads[stone] = WATER;
  return room;
}

export function payForRoom({ stones, budget }: River, room: Room): void {
  if (room.isKept) budget.charge(STONE_BYTES * stones.length + WORD_BYTES * room.latest);
}

export function leaveRoom(room: Room): void {
  if (room.isKept) kept = room;
}
