// The sweeps that auto puts together from the other strategies' parts. choice.ts says when each is used.
import { vector } from "@frog-jump/bitset-dp/internal";
import { ListSweep } from "@frog-jump/list-dp/internal";
import type { Engine, Pass, RelaySweep, River } from "@frog-jump/toolkit";
import { withRingKernel } from "./kernel.js";
import { type Costs, Relay } from "./relay.js";
import { RingPass } from "./ring.js";

/** A relay between these tiles and list-dp's lists. */
export function relayOf(withTiles: Engine<RelaySweep>, costs: Costs): Engine {
  return (river, use) =>
    withTiles(river, (tiles) => use(new Relay(river, tiles, () => new ListSweep(river), costs)));
}

/** A relay between the vector tiles and the ring. It keeps no history, so it finds no path. */
export function ringRelayOf(costs: Costs): Engine<Pass> {
  return (river, use) =>
    withRingKernel((kernel) => {
      const ring = () => new RingPass(river, kernel);
      return vector(river, (tiles) => use(new Relay(river, tiles, ring, costs)));
    });
}

/** By the lists alone. Undefined if that takes more than so much work. */
export function crossesByLists(river: River, mostWork: number): boolean | undefined {
  const { stones, count } = river;
  const lists = new ListSweep(river);
  lists.add(0, 0);
  lists.advance(mostWork, Infinity);
  return lists.front === Infinity ? lists.furthest === stones[count - 1]! - stones[0]! : undefined;
}
