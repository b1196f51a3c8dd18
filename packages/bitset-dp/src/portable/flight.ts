import { type Blocks, type Budget, bitCount, type Flight, lowest } from "@frog-jump/toolkit";
import { trim } from "./kernel.js";
import { entrySize } from "./log.js";
import { NEXT, NONE, type Tiles } from "./tiles.js";

/** Counts the frogs in blocks `from..to`. */
export function flightOf(
  pool: Tiles,
  { grounds }: Blocks,
  from: number,
  to: number,
  budget: Budget,
): Flight {
  const { words } = pool;
  const flight = { states: 0, tiles: 0, stones: 0, work: 0 };
  for (let block = from; block <= to; block++) {
    budget.tick();
    flight.stones += bitCount(grounds[block]!);
    for (let tile = pool.first(block); tile !== NONE; tile = words[tile + NEXT]!) {
      budget.tick(32);
      let live = trim(words, tile);
      flight.tiles += +(live !== 0);
      flight.work += entrySize(live);
      for (; live !== 0; live &= live - 1) flight.states += bitCount(words[tile + lowest(live)]!);
    }
  }
  return flight;
}
