import { expect, test } from "vitest";
import { grade } from "../src/grade.js";

const fail = (verdict) => ({ verdict, trial: {}, detail: verdict });
const ENDS = {
  passed: { rivers: 10, end: "passed" },
  wrong: { rivers: 3, end: "failed", fail: fail("wrong") },
  crash: { rivers: 0, end: "failed", fail: fail("crash") },
  cut: { rivers: 9, end: "unfinished", next: {} },
  unbegun: { rivers: 0, end: "unfinished", next: {} },
};
const graded = (...ends) =>
  grade(ends.map((end, at) => ({ name: `${at}`, size: 10, ...ENDS[end] })));

test.each([
  [["passed", "passed"], undefined, 1, 0],
  [["wrong", "passed"], "wrong", 0.5, 0],
  [["passed", "crash", "wrong", "passed"], "crash", 0.5, 0],
  [["wrong", "crash"], "wrong", 0, 0],
  [["passed", "cut"], "timeout", 0.5, 1],
  [["cut", "unbegun"], "timeout", 0, 11],
  [["passed", "wrong", "cut", "unbegun"], "wrong", 0.25, 11],
])("%j has the verdict %s, a score of %d, and %d rivers unasked", (ends, ...expected) => {
  const { fail, score, unasked } = graded(...ends);
  expect([fail?.verdict, score, unasked]).toEqual(expected);
});

test("each group that is lost has its own reason, and a time-out says how far it got", () => {
  const { groups } = graded("passed", "wrong", "crash", "cut");
  expect(groups.map(({ passed, reason }) => [passed, reason?.detail])).toEqual([
    [true, undefined],
    [false, "wrong"],
    [false, "crash"],
    [false, "its total time ran out after 9 of 10 rivers"],
  ]);
  expect(graded("passed", "cut", "unbegun").fail.detail).toContain("after 19 of 30 rivers");
});
