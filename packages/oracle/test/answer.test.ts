import { expect, test } from "vitest";
import { answerFault } from "../src/answer.js";
import { oracle } from "../src/oracle.js";
import { smallRivers } from "../src/small-rivers.js";

const faultIn = (stones, answer, shortest) =>
  answerFault(stones, oracle(stones), "solve", answer, shortest);

test("a no must say how far the frog gets", () => {
  const faults = [2, 1].map((furthest) => faultIn([0, 1, 2, 5], { crossable: false, furthest }));
  expect(faults).toEqual([undefined, "solve's furthest: expected 2, got 1"]);
});

test("a longer path is wrong only if the shortest was promised", () => {
  const path = [0, 1, 2, 3];
  const faults = [false, true].map((shortest) =>
    faultIn(path, { crossable: true, path }, shortest),
  );
  expect(faults).toEqual([undefined, "the fewest jumps: expected 2, got 3"]);
});

test("the small rivers are all that there are", () => {
  expect(smallRivers(2)).toEqual([[0], [0, 1], [0, 2], [0, 1, 2]]);
});
