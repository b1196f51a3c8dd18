// A deadline is kept only if no loop runs for long without reading the clock. These tests count the
// work between two readings, as uses of the stones, of the budget's arrays and of `push`.
import * as auto from "@frog-jump/auto";
import * as bfs from "@frog-jump/bfs";
import * as bitsetDp from "@frog-jump/bitset-dp";
import { PortableSweep } from "@frog-jump/bitset-dp/internal";
import * as portable from "@frog-jump/bitset-dp/portable";
import * as listDp from "@frog-jump/list-dp";
import { ListSweep } from "@frog-jump/list-dp/internal";
import * as memoDfs from "@frog-jump/memo-dfs";
import * as routes from "@frog-jump/routes";
import { Budget, openRiver } from "@frog-jump/toolkit";
import { describe, expect, test } from "vitest";

const LIMIT = { timeoutMs: 1e9 };
const MOST_WORK = 250_000;
/** So many that one pass over them is more than `MOST_WORK`. */
const MANY = 260_000;

let work = 0;

function counted(array) {
  return new Proxy(array, {
    get(_, key) {
      work++;
      return typeof array[key] === "function" ? array[key].bind(array) : array[key];
    },
    set(_, key, value) {
      work++;
      return Reflect.set(array, key, value);
    },
  });
}

/** The most work that `run` does between two readings. Validation comes before the second. */
function longestSilence(run) {
  const real = { now: performance.now, ints: Budget.prototype.ints, push: Array.prototype.push };
  let readings = 0;
  let longest = 0;
  performance.now = () => {
    if (++readings > 2) longest = Math.max(longest, work);
    work = 0;
    return 0;
  };
  Budget.prototype.ints = function (length) {
    return counted(real.ints.call(this, length));
  };
  // `grow` copies with native calls, and has a test of its own.
  const { grow } = Budget.prototype;
  Budget.prototype.grow = function (array) {
    const before = work;
    const grown = this.ints(2 * array.length);
    grown.set(array.subarray());
    work = before;
    return grown;
  };
  Array.prototype.push = function (value) {
    work++;
    return real.push.call(this, value);
  };
  try {
    run();
  } finally {
    performance.now = real.now;
    Object.assign(Budget.prototype, { ints: real.ints, grow });
    Array.prototype.push = real.push;
  }
  expect(readings).toBeGreaterThan(2);
  return Math.max(longest, work);
}

describe("over the stones", () => {
  const ramp = Array.from({ length: MANY }, (_, jump) => (jump * (jump + 1)) / 2);
  const rivers = {
    "a ramp": ramp,
    // The frog has one choice, so auto probes.
    "a ramp with a decoy": [0, 1, 2, ...ramp.slice(2)],
    // The word sweep takes all of this.
    "steady ground": [
      0,
      1,
      2,
      ...Array.from({ length: MANY }, (_, step) => 3 + 4 * step - Math.min(step, 1)),
    ],
  };
  test.each([
    ["auto.solve", "a ramp", auto.solve],
    ["auto.solve", "a ramp with a decoy", auto.solve],
    ["auto.solve", "steady ground", auto.solve],
    ["bitset-dp's solve", "a ramp", bitsetDp.solve],
    ["the portable solve", "a ramp", portable.solve],
    ["list-dp's solve", "a ramp", listDp.solve],
    ["memo-dfs's solve", "a ramp", memoDfs.solve],
    ["bfs.solve", "a ramp", bfs.solve],
    ["reachable", "a ramp", routes.reachable],
    ["shortestRoute", "a ramp", routes.shortestRoute],
    ["usableStones", "a ramp", routes.usableStones],
    ["countRoutes", "a ramp", routes.countRoutes],
    [
      "winningJumps",
      "a ramp",
      (stones) => routes.winningJumps(stones, { position: 0, jump: 0 }, LIMIT),
    ],
  ])("%s on %s", (_, river, call) => {
    expect(longestSilence(() => call(counted(rivers[river]), LIMIT))).toBeLessThan(MOST_WORK);
  });
});

describe.each([
  ["lists", ListSweep],
  ["tiles", PortableSweep],
])("over the frogs in %s", (_, Sweep) => {
  const stones = Array.from({ length: 6000 }, (_, position) => position);

  test("as they are counted, saved, restored and drained", () => {
    let drained = 0;
    const silence = longestSilence(() => {
      const river = openRiver(stones, LIMIT);
      const sweep = new Sweep(river);
      // Two frogs to a tile, at its two ends.
      for (let distance = 0; distance < stones.length; distance += Sweep === ListSweep ? 6 : 32) {
        for (let band = 130; band > 0; band--) {
          river.budget.tick(100);
          for (const row of [31, 0]) sweep.add(distance, 32 * band + row);
        }
      }
      const { states } = sweep.flight();
      sweep.save().restore(0, 9999);
      sweep.drain(() => drained++);
      expect(drained).toBe(states);
    });
    expect(silence).toBeLessThan(MOST_WORK);
  });
});
