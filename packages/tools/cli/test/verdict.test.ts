import { expect, test } from "vitest";
import { ours } from "../src/judge/rivers.js";
import { asJson, ROWS } from "../src/judge/rows.js";
import { inFull } from "../src/judge/text.js";

const trial = { name: "the open family", family: "open", stones: [0, 1, 2] };
const group = (name, passed, rivers, spared = 0) => ({ name, passed, rivers, spared });
const lag = { trial, ms: 90, textbookMs: 2, times: 45 };
const pass = {
  verdict: "pass",
  groups: [group("small", true, 40, 7), group("fragile", true, 10, 990)],
  notes: [],
  slowest: { trial, ms: 90 },
  peakBytes: 3 * 2 ** 20,
  lag: { ...lag, isSlow: true },
};
const wrong = {
  verdict: "wrong",
  groups: [group("small", false, 1), group("named", true, 5), group("fragile", false, 0)],
  notes: [],
  trial: { name: "a small river", stones: [0, 2] },
  detail: "canCross: expected false, got true",
  got: true,
  hint: "Look again.",
};

test("a pass says what it was spared, and warns only of what the race agreed on", () => {
  expect(inFull("a.js", pass).lines).toEqual([
    "Pass: right on all 50 rivers that it was given.",
    "Tried: 40 small, 10 fragile rivers. That is no proof.",
    "Spared, for lack of time: 7 small, 990 fragile rivers.",
    "Slowest: the open family, 3 stones, in 90 ms.",
    "Peak memory: 3 MB, for the whole process.",
    "Warning: it is right, but slow. It takes 45 times as long as the textbook, on the open family: 90 ms against 2 ms.",
    "For that river: frog-jump generate open --size 3",
  ]);
  expect(inFull("a.js", { ...pass, lag }).lines.at(-1)).toMatch(/^At worst it takes 45 times/);
  expect(asJson(pass)).toMatchObject({ rivers: 50, skipped: 997, score: 1, timesTextbook: 45 });
});

test("a wrong yes is told what stops the frog", () => {
  expect(inFull("a.js", wrong).lines.join("\n")).toContain(
    "since its first jump must be 1.\nNo stone lies there: the next is at 2",
  );
  expect(asJson(wrong)).toMatchObject({ stones: [0, 2], expected: false, got: true, furthest: 0 });
});

test("a time-out is not told where the frog gets stuck", () => {
  const { lines } = inFull("a.js", {
    ...wrong,
    verdict: "timeout",
    detail: "a call took over 1 s",
  });
  expect(lines.slice(0, 3)).toEqual([
    "Time-out: a call took over 1 s",
    "River: [0,2]",
    "Hint: Look again.",
  ]);
});

test("a row has the score and the hint", () => {
  const why = "on [0,2]: expected false, got true";
  expect(ROWS.text([]).row("a.js", wrong).split(/ {2,}/)).toEqual([
    "a.js",
    "wrong",
    "33%",
    "-",
    "-",
    `${why}. Hint: Look again.`,
  ]);
  expect(ROWS.csv([], []).row("a;=b.js", wrong, "a")).toBe(
    `"a;=b.js",wrong,${1 / 3},,,"${why}",Look again.,a,0,1,0`,
  );
});

test("a solution has 80 s, and more if a call may take longer; --limits full has rivers that start elsewhere", () => {
  const { seconds, groups } = ours({ limits: "full", timeout: 2 });
  expect([seconds, ours({ limits: "leetcode", timeout: 20 }).seconds]).toEqual([80, 160]);
  const named = Array.from({ length: groups[1].size }, (_, at) => groups[1].at(at).stones);
  expect(named).toContainEqual([5, 6, 8]);
});
