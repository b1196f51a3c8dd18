import * as bitsetDp from "@frog-jump/bitset-dp";
import { arbitraries, oracle, rampTo } from "@frog-jump/oracle";
import { cook, families } from "@frog-jump/rivers";
import { crosses, LEG_WORK, openRiver, trace } from "@frog-jump/toolkit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { engines, passesFor } from "../src/choice.js";
import { withRingKernel } from "../src/kernel.js";
import { Relay } from "../src/relay.js";

const launch = [
  ["tracks", 0.5, 0.18, 1],
  ["paved", 0.1],
];
const stripes = (count, thin, dense) =>
  Array(count)
    .fill([
      ["comb", thin, 32],
      ["paved", dense],
    ])
    .flat();

describe.each([
  ["vector", engines[0]],
  ["portable", engines[2]],
])("with %s tiles", (_, engine) => {
  /** The outcome, and the side that each hand-over went to. */
  function follow(stones) {
    const sides = [];
    const outcome = engine(openRiver(stones), (relay) => {
      relay.handOver = () => {
        sides.push(relay.sweep === relay.tiles ? "lists" : "tiles");
        return Relay.prototype.handOver.call(relay);
      };
      return trace(openRiver(stones), relay, LEG_WORK);
    });
    return { outcome, sides };
  }

  test.each([[[]], [[["trap"]]]])("wide stripes go back and forth, then %j", (ending) => {
    const stones = cook([...launch, ...stripes(3, 0.18, 0.05), ...ending], 60_000, 1);
    const { outcome, sides } = follow(stones);
    expect(outcome).toEqual(bitsetDp.solve(stones));
    expect(outcome.crossable).toBe(ending.length === 0);
    expect(sides.join(" ")).toMatch(/^(lists tiles ?){3,4}$/);
  });

  test("narrow stripes do not make it thrash", () => {
    for (const count of [30, 100, 1000]) {
      const stones = cook([...launch, ...stripes(count, 0.4 / count, 0.3 / count)], 60_000, 1);
      expect(follow(stones).sides.length).toBeLessThanOrEqual(1500 / count + 1);
    }
  });

  test("each hand-over is paid for, out of an account that tiles never overdraw", () => {
    const stones = cook([...launch, ...stripes(3, 0.18, 0.05)], 60_000, 1);
    const prices = [];
    engine(openRiver(stones), (relay) => {
      relay.settleSlice = () => {
        const onLists = relay.sweep === relay.lists;
        const before = relay.account;
        const { states } = relay.sweep.flight();
        const moves = Relay.prototype.settleSlice.call(relay);
        if (moves && onLists) prices.push((before - relay.account) / states);
        if (moves && !onLists) expect(relay.account).toBeGreaterThanOrEqual(0);
        return moves;
      };
      trace(openRiver(stones), relay, LEG_WORK);
    });
    expect(prices.length).toBeGreaterThan(1);
    expect(Math.min(...prices)).toBeGreaterThanOrEqual(12);
  });

  test("the lists are stopped as soon as their frogs have doubled", () => {
    const stones = cook([...launch, ...stripes(3, 0.18, 0.05)], 60_000, 1);
    const growths = [];
    engine(openRiver(stones), (relay) => {
      let before = 0;
      relay.settleSlice = () => {
        const now = relay.sweep === relay.lists ? relay.sweep.flight().states : 0;
        if (before && now) growths.push(now / (before + 8));
        before = now;
        return Relay.prototype.settleSlice.call(relay);
      };
      trace(openRiver(stones), relay, LEG_WORK);
    });
    expect(Math.max(...growths)).toBeGreaterThan(1.9);
    expect(Math.max(...growths)).toBeLessThan(2.5);
  });

  test("a hand-over may come at any stone", () => {
    const steps = fc.infiniteStream(fc.constantFrom(0, 0, 1, 9, 99));
    const agree = (stones, words) => {
      const outcome = engine(openRiver(stones), (relay) => {
        relay.advance = (_, until) => {
          const work = relay.sweep.advance(words.next().value, until);
          return work + (relay.front < Infinity ? relay.handOver() : 0);
        };
        return trace(openRiver(stones), relay, 1);
      });
      expect(outcome).toEqual(bitsetDp.solve(stones));
    };
    const rivers = fc.oneof(...Object.values(arbitraries));
    const numRuns = 400 * Number(process.env.FUZZ ?? 1);
    fc.assert(fc.property(rivers, steps, agree), { seed: 1, numRuns, endOnFailure: true });
  });
});

describe("with the ring", () => {
  const [engine] = passesFor({ count: Infinity });

  /** The furthest position, with a hand-over after each of these amounts of work. */
  function furthest(stones, works) {
    return engine(openRiver(stones), (relay) => {
      relay.add(0, 0);
      while (relay.front < Infinity) {
        relay.handOver();
        relay.sweep.advance(works.next().value, Infinity);
      }
      return stones[0] + relay.furthest;
    });
  }
  const truth = (stones) => oracle(stones).furthest ?? stones.at(-1);

  test("a hand-over may come at any stone, wherever the river lies", () => {
    const works = fc.infiniteStream(fc.constantFrom(0, 0, 1, 9, 99, 1e9));
    const origins = fc.constantFrom(0, -77, 2 ** 31 - 500, 2 ** 53 - 30_000, 1 - 2 ** 53);
    const agree = (river, origin, works) => {
      const stones = river.map((at) => at + origin);
      expect(furthest(stones, works)).toBe(truth(river) + origin);
    };
    const rivers = fc.oneof(...Object.values(arbitraries));
    const numRuns = 600 * Number(process.env.FUZZ ?? 1);
    fc.assert(fc.property(rivers, origins, works, agree), { seed: 1, numRuns, endOnFailure: true });
  });

  test.each(families)("it follows $name to the end", ({ generate }) => {
    const stones = generate(1500, 1);
    expect(furthest(stones, { next: () => ({ value: 1e9 }) })).toBe(truth(stones));
  });

  test("a call leaves nothing in its memory for the next, whose ring may be longer", () => {
    const stones = families.find(({ name }) => name === "fork").generate(9000, 1);
    const isClean = () =>
      withRingKernel(({ memory }) => !new Uint8Array(memory.buffer).some(Boolean));
    expect([crosses(openRiver(stones), [engine]), isClean()]).toEqual([false, true]);
  });

  test("its positions may pass 2^32", () => {
    const stones = rampTo(100_000);
    const missed = stones.with(-1, stones.at(-1) + 1);
    const works = { next: () => ({ value: 9999 }) };
    expect([furthest(stones, works), furthest(missed, works)]).toEqual([
      stones.at(-1),
      stones.at(-2),
    ]);
  });

  test("it counts the flight as the lists do, and is charged for it", () => {
    const stones = families.find(({ name }) => name === "fork").generate(9000, 1);
    const flightAt = (engine) =>
      engine(openRiver(stones), (relay) => {
        relay.add(0, 0);
        relay.handOver();
        relay.sweep.advance(1e9, stones[7000]);
        const { states, tiles } = relay.sweep.flight();
        return { states, tiles };
      });
    expect(flightAt(engine)).toEqual(flightAt(engines[0]));
    const used = (engine) => {
      const river = openRiver(stones);
      crosses(river, [engine]);
      return river.budget.limit - river.budget.left;
    };
    expect(used(engine)).toBeGreaterThan(used(engines[1]) + 4 * stones.length);
  });
});
