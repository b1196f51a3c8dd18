import { expect, test } from "vitest";
import { ours } from "../src/judge/rivers.js";
import { asJson, ROWS } from "../src/judge/rows.js";
import { forStudent, inFull } from "../src/judge/text.js";

const trial = { name: "the open family", family: "open", stones: [0, 1, 2] };
const group = (name, rivers, reason) => ({ name, passed: !reason, rivers, reason });
const lag = { trial, ms: 90, textbookMs: 2, times: 45 };
const graded = { notes: [], omissions: [], unasked: 0 };
const pass = {
  ...graded,
  verdict: "pass",
  score: 1,
  groups: [group("small", 40), group("fragile", 10)],
  slowest: { trial, ms: 90 },
  peakBytes: 3 * 2 ** 20,
  lag: { ...lag, isSlow: true },
};
const wrongYes = {
  verdict: "wrong",
  trial: { name: "fragile river 45", stones: [0, 2] },
  detail: "canCross: expected false, got true",
  got: true,
  hint: "Look again.",
};
const stuck = { verdict: "timeout", trial, detail: "a call took over 10 s", hint: "Add a memo." };
const wrong = {
  ...graded,
  ...wrongYes,
  score: 1 / 3,
  groups: [group("small", 1, wrongYes), group("named", 5), group("fragile", 0, stuck)],
};

test("a pass warns only of what the race agreed on", () => {
  expect(inFull("a.js", pass).lines).toEqual([
    "Pass: right on all 50 rivers.",
    "Tried: 40 small, 10 fragile rivers. That is no proof.",
    "Warning: it is right, but slow. It takes 45 times as long as the textbook, on the open family: 90 ms against 2 ms.",
    "For that river: frog-jump generate open --size 3",
    "Slowest: the open family, 3 stones, in 90 ms.",
    "Peak memory: 3 MB, for the whole process.",
  ]);
  expect(inFull("a.js", { ...pass, lag }).lines[2]).toMatch(/^At worst it takes 45 times/);
  expect(asJson(pass)).toMatchObject({ rivers: 50, skipped: 0, score: 1, timesTextbook: 45 });
});

test("a student gets each group's reason, and nothing that only the judge can use", () => {
  expect(forStudent("a.js", wrong).slice(-4)).toEqual([
    "Score: 33%. Groups failed: small, fragile.",
    "  small: Wrong answer, on [0,2]: expected false, got true",
    "  fragile: Time-out, on [0,1,2]: a call took over 10 s",
    "Hint: Add a memo.",
  ]);
  const all = [wrong, { ...pass, lag }].flatMap((verdict) => forStudent("a.js", verdict));
  expect(all.join()).not.toMatch(/river 45|textbook/);
  expect(asJson(wrong).groups.slice(1)).toEqual([
    { name: "named", passed: true },
    {
      name: "fragile",
      passed: false,
      verdict: "timeout",
      reason: "on [0,1,2]: a call took over 10 s",
    },
  ]);
});

test("at the end of its total time, no river is blamed, and only the teacher is told of --timeout", () => {
  const reason = { verdict: "timeout", trial, detail: "it ran out", isUnasked: true };
  const late = { ...graded, ...reason, score: 0, groups: [group("small", 7, reason)] };
  const forTeacher = [
    inFull("a.js", late).lines.join(),
    asJson(late).detail,
    ROWS.text([]).row("a.js", late),
  ];
  for (const text of forTeacher) expect(text).toContain("it ran out; a --timeout");
  expect(forStudent("a.js", late).join()).not.toMatch(/--|\[/);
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

test("a solution has 3 minutes, and more if a call may take longer; --limits full has rivers that start elsewhere", () => {
  const { seconds, groups } = ours({ limits: "full", timeout: 2 });
  expect([seconds, ours({ limits: "leetcode", timeout: 20 }).seconds]).toEqual([180, 360]);
  const named = Array.from({ length: groups[1].size }, (_, at) => groups[1].at(at).stones);
  expect(named).toContainEqual([5, 6, 8]);
});
