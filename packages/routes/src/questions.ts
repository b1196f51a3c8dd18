// The questions that have two methods, each with both of them. choice.ts says which is used.
import type { States } from "@frog-jump/bitset-dp/internal";
import type { River } from "@frog-jump/toolkit";
import type { Question } from "./choice.js";
import { chanceInGraph } from "./graph/chance.js";
import { countInGraph } from "./graph/count.js";
import { link } from "./graph/link.js";
import { CROWDED, type Room } from "./graph/room.js";
import { search } from "./graph/search.js";
import { shortestInGraph } from "./graph/shortest.js";
import { usableInGraph } from "./graph/usable.js";
import { ifCrossable } from "./sweeps/ahead.js";
import { chanceBySweep } from "./sweeps/chance.js";
import { countBySweep } from "./sweeps/count.js";
import { crossesBySweep, winningBySweep } from "./sweeps/crosses.js";
import { shortestBySweep } from "./sweeps/shortest.js";
import { usableBySweep } from "./sweeps/usable.js";

/** Up to this, jumps fit 32 bits and distances stay exact, as the sweeps and bfs's search need. */
const withinWords = () => 2 ** 28 - 2;

export const crossing: Question<boolean> = {
  none: () => false,
  byGraph(river, start, room) {
    if (start.stone === river.stones.length - 1) return true;
    const jumps = search(river, start, room, false);
    return jumps === CROWDED ? CROWDED : jumps.length > 0;
  },
  bySweep: crossesBySweep,
  longestSwept: withinWords,
};

export const winning: Question<number[]> = {
  none: () => [],
  byGraph: (river, start, room) => search(river, start, room, true),
  bySweep: winningBySweep,
  longestSwept: withinWords,
};

// The marks let a bundler drop the questions that a program does not ask.
export const shortest: Question<number[] | undefined> = {
  none: () => undefined,
  byGraph: /* @__PURE__ */ onceLinked(shortestInGraph, () => undefined),
  bySweep: shortestBySweep,
  longestSwept: withinWords,
};

export const usable = /* @__PURE__ */ ofAllStates(usableInGraph, usableBySweep, () => []);

export const chance = /* @__PURE__ */ ofAllStates(chanceInGraph, chanceBySweep, () => 0);

export function count(atMost?: bigint): Question<bigint> {
  return ofAllStates(
    (river, room) => countInGraph(river, room, atMost),
    (rest, states) => countBySweep(rest, states, atMost),
    () => 0n,
  );
}

/** A question that both methods answer from every state of a crossable river. */
function ofAllStates<T>(
  inGraph: (river: River, room: Room) => T,
  inStates: (rest: River, states: States) => T,
  none: () => T,
): Question<T> {
  return {
    none,
    byGraph: onceLinked(inGraph, none),
    bySweep: (river, start) => ifCrossable(river, start, inStates) ?? none(),
    // `States` has arrays with a place for every jump.
    longestSwept: ({ stones }) => stones.length + 1000,
  };
}

function onceLinked<T>(
  inGraph: (river: River, room: Room) => T,
  none: () => T,
): Question<T>["byGraph"] {
  return (river, start, room) => {
    const crossable = link(river, start, room);
    if (crossable === CROWDED) return CROWDED;
    return crossable ? inGraph(river, room) : none();
  };
}
