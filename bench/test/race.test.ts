import { dice } from "@frog-jump/rivers/parts";
import { describe, expect, test } from "vitest";
import { hasClearLeader } from "../src/measure/final.js";
import { FINAL, HEATS, race } from "../src/measure/race.js";
import { contest } from "../src/report/contest.js";
import { holdsOne, ratio, unpairedRatio } from "../src/report/ratio.js";

/** Races stand-ins with these times, on a machine that slows down by a fifth in every round. */
async function raced(speeds, effort = { ...HEATS, leastRounds: 3 }) {
  let machine = 1;
  const turns = [];
  const field = speeds.map((ms, at) => ({
    solution: { name: `solver ${at}` },
    roundsMs: [],
    rivers: 1,
    starts: 0,
    samples: 0,
    async retire() {},
    async restart() {},
    async runCold() {
      this.starts++;
      return ms * machine;
    },
    async turn() {
      this.samples++;
      turns.at(-1).push(ms);
      return ms * machine;
    },
  }));
  await race(field, effort, {
    beforeRound() {
      machine *= 1.2;
      turns.push([]);
    },
    isSettled: () => hasClearLeader(field),
  });
  return Object.assign(field, { turns });
}

test("one far behind keeps its process and makes one call a round, of which a long first call is one", async () => {
  const field = await raced([1, 3, 50, 500]);
  expect(field.map(({ roundsMs }) => roundsMs.length)).toEqual([3, 3, 3, 3]);
  expect(field.map(({ starts }) => starts)).toEqual([3, 3, 1, 1]);
  expect(field.slice(2).map(({ samples }) => samples)).toEqual([3, 2]);
});

test.each([
  [1.3, FINAL.mostRounds],
  [2, FINAL.leastRounds],
])("a final with a lead of %d has %d rounds", async (lead, rounds) => {
  const [{ roundsMs }] = await raced([0.01, 0.01 * lead], { ...FINAL, seconds: Infinity });
  expect(roundsMs).toHaveLength(rounds);
});

test("the order alternates from turn to turn, and from round to round", async () => {
  const { turns } = await raced([1, 1.1]);
  // The warm-up, and then the first three turns.
  expect(turns.slice(0, 2).map((round) => round.slice(0, 8))).toEqual([
    [1, 1.1, 1.1, 1, 1, 1.1, 1.1, 1],
    [1.1, 1, 1, 1.1, 1.1, 1, 1, 1.1],
  ]);
});

test("a drift in the machine's speed leaves a ratio and its interval alone", async () => {
  const [fast, slow] = await raced([1, 1.15]);
  const exact = expect.closeTo(1.15, 6);
  expect(ratio(slow, fast)).toEqual({ median: exact, low: exact, high: exact });
});

test("an interval is Student's, on the logarithms", () => {
  const { median, low, high } = ratio(
    { roundsMs: [1, Math.E, Math.E ** 2, 99] },
    { roundsMs: [1, 1, 1] },
  );
  expect([median, low, high].map(Math.log)).toEqual(
    [1, 1 - 2.483, 1 + 2.483].map((log) => expect.closeTo(log, 2)),
  );
});

describe("an interval holds the truth about 95 times in 100", () => {
  const draw = dice(1);
  const normal = () =>
    Array.from({ length: 12 }, () => draw(0, 1000) / 1000 - 0.5).reduce((a, b) => a + b);
  const rounds = (length, noise) => Array.from({ length }, () => Math.exp(noise * normal()));
  function expectCoverage(holds) {
    const share = Array.from({ length: 4000 }, holds).filter(Boolean).length / 4000;
    expect(share).toBeGreaterThan(0.935);
    expect(share).toBeLessThan(0.975);
  }

  test.each([3, 5, 12])("of %d paired rounds, on a machine that drifts", (length) =>
    expectCoverage(() => {
      const drift = rounds(length, 0.3);
      const times = () => ({ roundsMs: rounds(length, 0.05).map((ms, at) => ms * drift[at]) });
      return holdsOne(ratio(times(), times()));
    }),
  );

  test.each([
    [8, 8, 1],
    [3, 8, 0.1],
    [8, 3, 0.1],
  ])("of %d and %d unpaired rounds", (many, others, noise) =>
    expectCoverage(() => holdsOne(unpairedRatio(rounds(many, 1), rounds(others, noise)))),
  );

  test("in the advice, whose worst cases are on different rivers", () =>
    expectCoverage(() => {
      const fast = { river: "twins", roundsMs: rounds(3, 0.05) };
      const slow = { river: "fork", roundsMs: rounds(3, 0.1).map((ms) => 20 * ms) };
      const { low, high } = contest([slow, fast], (times) => times).next.behind;
      return low <= 20 && 20 <= high;
    }));
});

test("one round gives no interval, paired or not", () => {
  const unknown = { median: 2, low: 0, high: Infinity };
  expect(ratio({ roundsMs: [2] }, { roundsMs: [1, 5] })).toEqual(unknown);
  expect(unpairedRatio([2], [1])).toEqual(unknown);
  expect(unpairedRatio([2], [1, 1, 1])).toEqual(unknown);
});
