import { expect, test } from "vitest";
import { examine } from "../src/examine.js";
import { failureIn } from "../src/failure.js";
import { grade } from "../src/grade.js";
import { verdictsOn } from "../src/helpers.js";
import { groupOf } from "../src/index.js";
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

async function examined(canCross, cost, ms) {
  const { answerer, terms } = fake(canCross, cost, ms);
  const found = await examine(answerer, groups, terms);
  return { ...found, ...grade(found.outcomes) };
}
const ends = ({ outcomes }) => outcomes.map(({ end, rivers }) => `${end} ${rivers}`);

test("a failure ends its group, and the next one is tried", async () => {
  const found = await examined((stones) => stones.length !== 9);
  expect(ends(found)).toEqual(["failed 7", "passed 5", "failed 7"]);
});

test("the slowest call is the one that is reported", async () => {
  const { slowest } = await examined(
    () => true,
    ({ stones }) => (stones.length === 50 ? 9 : 1),
  );
  expect([slowest.ms, slowest.trial.stones.length]).toEqual([9, 50]);
});

test("a slow solution meets the same rivers in the same order, until its time is up", async () => {
  const asked = async (ms) => {
    const sizes = [];
    const found = await examined(
      ({ length }) => sizes.push(length) > 0,
      () => ms,
    );
    return { sizes, found };
  };
  const [quick, slow] = [await asked(1), await asked(250)];
  expect(slow.sizes).toEqual(quick.sizes.slice(0, 320));
  expect(ends(slow.found)).toEqual(["passed 300", "passed 5", "unfinished 15"]);
});

test("a wrong solution that is made slower never passes, and never scores more", async () => {
  const scores = [];
  for (const ms of [0, 100, 250, 265, 300, 9000]) {
    const { fail, score } = await examined(
      (stones) => stones.length !== 290,
      () => ms,
    );
    expect(fail).toBeDefined();
    scores.push(Math.round(3 * score));
  }
  expect(scores).toEqual([2, 2, 1, 1, 0, 0]);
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
