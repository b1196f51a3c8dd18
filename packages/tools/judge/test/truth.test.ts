import { FrogJumpError } from "@frog-jump/core-types";
import { expect, test } from "vitest";
import { truthOf } from "../src/index.js";

const long = [...Array(10_001).keys(), 99_999];
const saying = (name, answer) => ({ name, canCross: answer });
const [yes, no] = [saying("yes", () => true), saying("no", () => false)];
const late = saying("late", () => {
  throw new FrogJumpError("TIME_LIMIT", "");
});

test("a short river is the oracle's, and a long one is two strategies'", () => {
  expect(truthOf([0, 1, 3], "canCross", undefined, [no, no])).toMatchObject({ fewestJumps: 2 });
  expect(truthOf(long, "solve")).toEqual({ crossable: false, furthest: 10_000 });
  expect(truthOf(long, "canCross", 1, [late, yes])).toEqual({ crossable: true });
});

test("it is not settled if they differ, or neither finishes", () => {
  expect(() => truthOf(long, "canCross", 1, [yes, no])).toThrow("yes and no disagree on [0,1,");
  expect(() => truthOf(long, "canCross", 1, [late, late])).toThrow("both passed a limit");
});
