// Right solutions, with a place for each kind of flaw.

/** The changes of speed, in the order in which they are tried. */
const ORDERS = { "long first": [1, 0, -1], "short first": [-1, 0, 1], "same first": [0, -1, 1] };

/** A recursion with a memo of failures, in each order; a queue with a set of what it has seen; a table. */
const SEARCHES = {
  ...Object.fromEntries(
    Object.entries(ORDERS).map(([name, order]) => [name, (...args) => recursion(order, ...args)]),
  ),
  queue,
  table,
};

const indexes = new WeakMap();

/** With no parts, it is right. */
export function solution(search, parts = {}) {
  const {
    key = (i, _, k) => i * 2 ** 17 + k,
    allows = () => true,
    invents = () => [],
    ...rest
  } = parts;
  return (stones) => {
    if (!indexes.has(stones)) indexes.set(stones, new Map(stones.map((p, i) => [p, i])));
    const stoneAt = indexes.get(stones);
    const next = (from, order) => {
      const states = [];
      const add = (k) => {
        const to = { i: stoneAt.get(from.p + k), p: from.p + k, k };
        if (k > 0 && to.i !== undefined && allows(to, from)) states.push(to);
      };
      for (const change of order) add(from.k + change);
      for (const k of invents(from.k)) add(k);
      return states;
    };
    return SEARCHES[search](stones, next, ({ i, p, k }) => key(i, p, k), rest);
  };
}

export const searches = Object.keys(SEARCHES);
const START = { i: 0, p: 0, k: 0 };

/** Its stack is its own, so that a long river tests the flaw, and not the depth of the calls. */
function recursion(order, stones, next, keyOf, { steps = Infinity }) {
  const failed = new Set();
  const calls = [{ untried: [START] }];
  while (calls.length > 0) {
    const state = calls.at(-1).untried.shift();
    if (state?.i === stones.length - 1) return true;
    if (!state) failed.add(calls.pop().key);
    else {
      const key = keyOf(state);
      if (!failed.has(key) && steps-- >= 0) calls.push({ key, untried: next(state, order) });
    }
  }
  return false;
}

function queue(stones, next, keyOf, { steps = Infinity }) {
  const seen = new Map([[keyOf(START), START]]);
  for (const state of seen.values()) {
    if (state.i === stones.length - 1) return true;
    if (steps-- < 0) break;
    for (const to of next(state, ORDERS["short first"]))
      if (!seen.has(keyOf(to))) seen.set(keyOf(to), to);
  }
  return false;
}

/** It asks the table about each jump that could land on a stone, so a shared key invents a state. */
function table(stones, next, keyOf, { keep = (jumps) => jumps }) {
  const marked = new Set([keyOf(START)]);
  let jumps = [0];
  let fastest = 0;
  for (let i = 0; i < stones.length; i++) {
    const p = stones[i];
    // On a long river it looks back no further than it must, or the test would take hours.
    const longest = (from) => (stones.length > 2000 ? fastest + 1 : from + 1);
    for (let from = i - 1; from >= 0 && p - stones[from] <= longest(from); from--) {
      if (marked.has(keyOf({ i, p, k: p - stones[from] }))) jumps.push(p - stones[from]);
    }
    if (i === stones.length - 1) break;
    fastest = Math.max(fastest, ...jumps);
    for (const k of keep(jumps))
      for (const to of next({ i, p, k }, ORDERS["short first"])) marked.add(keyOf(to));
    jumps = [];
  }
  return jumps.length > 0;
}
