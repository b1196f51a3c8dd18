import { expect, test } from "vitest";
import { examine } from "../src/examine.js";
import { failureIn } from "../src/failure.js";
import { afterWrongAnswer } from "../src/groups.js";
import { verdictsOn } from "../src/helpers.js";
import { groupOf, scoreOf } from "../src/index.js";
import { investigate } from "../src/investigate.js";
import { lagOf } from "../src/race.js";
import { fake, right } from "./answerer.js";

/** A group of crossable rivers with 2, 3, 4... stones. */
const group = (name, size) =>
  groupOf(
    name,
    Array.from({ length: size }, (_, at) => ({
      name,
      stones: [...Array(at + 2).keys()],
      truth: { crossable: true },
    })),
  );
const groups = [group("a", 300), group("b", 5), group("c", 100)];

function examined(canCross, cost, ms) {
  const { answerer, terms } = fake(canCross, cost, ms);
  return examine(answerer, groups, terms).then((found) => ({ ...found, left: terms.msLeft() }));
}

test("a failure ends its group, the next one is tried, and the first failure is kept", async () => {
  const found = await examined((stones) => stones.length !== 9);
  expect(found.groups).toEqual([
    { name: "a", passed: false, rivers: 7, spared: 0 },
    { name: "b", passed: true, rivers: 5, spared: 0 },
    { name: "c", passed: false, rivers: 7, spared: 0 },
  ]);
  expect([found.firstFailure.trial.name, scoreOf(found)]).toEqual(["a", 1 / 3]);
});

test("the slowest call is the one that is reported", async () => {
  const { slowest } = await examined(
    () => true,
    ({ stones }) => (stones.length === 50 ? 9 : 1),
  );
  expect([slowest.ms, slowest.trial.stones.length]).toEqual([9, 50]);
});

test("a slow solution gets some of every group, and time is kept for the race", async () => {
  const found = await examined(
    () => true,
    () => 500,
  );
  expect(found.groups).toEqual([
    { name: "a", passed: true, rivers: 40, spared: 260 },
    { name: "b", passed: true, rivers: 5, spared: 0 },
    { name: "c", passed: true, rivers: 75, spared: 25 },
  ]);
  expect(found.left).toBe(20_000);
});

test("a slow solution's rivers are from across the group, and a quick one's come in order", async () => {
  const asked = async (ms) => {
    const sizes = [];
    const canCross = ({ length }) => sizes.push(length) > 0;
    await examined(canCross, () => ms);
    return sizes.slice(0, 40);
  };
  const tenths = (await asked(500)).map((size) => Math.floor((size - 2) / 30));
  expect(new Set(tenths).size).toBe(10);
  expect(await asked(1)).toEqual(Array.from({ length: 40 }, (_, at) => at + 2));
});

test("after a wrong answer, a group counts only if half was run and the river shown is not in it", () => {
  const counted = (rivers, size) =>
    afterWrongAnswer(
      rivers.map((run) => ({ passed: true, rivers: run })),
      groups,
      { stones: [...Array(size).keys()] },
    ).map(({ passed }) => passed);
  expect(counted([149, 3, 50], 999)).toEqual([false, true, true]);
  expect(counted([300, 5, 100], 50)).toEqual([false, true, false]);
});

test("a wrong answer is not shrunk to a river on which it crashes", async () => {
  const tried = [];
  async function* attempt(trials) {
    for (const trial of trials) {
      tried.push(trial.stones.length);
      if (trial.stones.length < 6)
        yield { trial, ms: 0, answers: [], stopped: { status: "crash" } };
      else yield { trial, ms: 0, answers: [["canCross", !right(trial.stones)]] };
    }
  }
  const found = { verdict: "wrong", trial: groups[0].at(40) };
  const { verdict, trial } = await investigate({ attempt, async stop() {} }, found, fake().terms);
  expect([verdict, trial.stones.length, Math.min(...tried) < 6]).toEqual(["wrong", 6, true]);
});

test("time that later groups leave goes to one that was cut short", async () => {
  const { groups } = await examined(
    () => true,
    () => 140,
  );
  expect(groups.map(({ spared }) => spared)).toEqual([0, 0, 0]);
});

test("with no limit on the time, nothing is spared", async () => {
  const { groups } = await examined(
    () => true,
    () => 9000,
    Infinity,
  );
  expect(groups.map(({ rivers }) => rivers)).toEqual([300, 5, 100]);
});

test("a solution cannot pass by being too slow to ask", async () => {
  const found = await examined(right, () => 9000);
  expect(found.firstFailure).toMatchObject({
    verdict: "timeout",
    detail: expect.stringContaining("too slow"),
  });
  expect([scoreOf(found), found.left]).toEqual([0, -1000]);
});

test("it is called slow only if every turn says so", () => {
  const lag = (own) => lagOf({}, own, [1, 1, 1, 1, 1]);
  expect(lag([12, 11, 30, 11, 12])).toMatchObject({ times: 12, isSlow: true });
  expect(lag([12, 11, 30, 0.8, 12])).toMatchObject({ times: 12, isSlow: false });
  expect(lag([50, 50])).toBeUndefined();
});

test("the peak of memory is the highest of any call", async () => {
  async function* attempt(trials) {
    for (const trial of trials)
      yield { trial, ms: 0, answers: [], peakBytes: trial.stones.length === 50 ? 9 : 1 };
  }
  expect((await examine({ attempt, stop() {} }, groups, fake().terms)).peakBytes).toBe(9);
});

test("a solution that promises the fewest jumps is held to that", () => {
  const path = [0, 1, 2, 3];
  const trial = { stones: path, truth: { crossable: true, fewestJumps: 2 } };
  const answers = [["solve", { crossable: true, path }]];
  expect([false, true].map((shortest) => failureIn({ trial, answers, shortest })?.verdict)).toEqual(
    [undefined, "wrong"],
  );
});

test("a file with no solution gets a verdict only if its submission has no other", async () => {
  const judge = async ({ path }) =>
    path === "a.js" ? { verdict: "pass" } : { verdict: "unloadable", isEmpty: true };
  const judged = async (...paths) => {
    const rows = [];
    for await (const [{ path }] of verdictsOn(
      { entries: paths.map((path) => ({ path, sources: () => ({ file: path }) })) },
      judge,
    ))
      rows.push(path);
    return rows;
  };
  expect([await judged("a.js", "b.js"), await judged("b.js")]).toEqual([["a.js"], ["b.js"]]);
});
