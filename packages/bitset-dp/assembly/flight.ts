// Counts the frogs in flight, and reads them out of a checkpoint, for another sweep to take over.
import { block, horizon } from "./sweep";
import {
  bandOf,
  blockOf,
  flip,
  groundOf,
  headOf,
  NONE,
  nextOf,
  rowOf,
  STEP,
  startOf,
  Tile,
} from "./tiles";

export let states: f64 = 0;
export let tiles = 0;
export let stones = 0;

/** Sets the three counts above. */
export function count(): void {
  let bits: i64 = 0;
  tiles = 0;
  stones = 0;
  for (let at = block; at <= horizon; at += STEP) {
    stones += popcnt(groundOf(at));
    for (let tile = headOf(at); tile !== NONE; tile = nextOf(tile)) {
      tiles++;
      for (let rows = tile; rows < tile + 128; rows += 8) bits += popcnt(load<i64>(rows));
    }
  }
  states = <f64>bits;
}

/** Removes a copy's fastest frog. Returns 32 times its jump plus its place in the block, or -1. */
export function takeFrog(copy: Tile): i32 {
  for (let row = 31; row >= 0; row--) {
    const bits = rowOf(copy, row);
    if (bits === 0) continue;
    flip(copy, row, bits & -bits);
    return (((bandOf(copy) << 5) + row) << 5) + ctz(bits);
  }
  return -1;
}

/** The distance at which a copy's block starts. */
export function originOf(copy: Tile): f64 {
  return startOf(blockOf(copy));
}
