// The word sweep takes a long river in stretches. These tests look at where two of them meet.
import * as listDp from "@frog-jump/list-dp";
import { rampTo } from "@frog-jump/oracle";
import { randomRiver } from "@frog-jump/rivers";
import { openRiver } from "@frog-jump/toolkit";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { MOST_PASSED, STRETCH } from "../assembly/word-layout.js";
import { plain, vector } from "./warmed.js";

const JUMP = 90;

/** One frog leaves the stone `from`, passes so many others, and then has a last gap and a steady end. */
function passing(from, passed, gap) {
  const stones = rampTo(JUMP);
  while (stones.length <= from) stones.push(stones.at(-1) + JUMP);
  const start = stones.at(-1);
  for (let decoy = 0; decoy < passed; decoy++) stones.push(start + 3 + decoy);
  for (let step = 1; step <= 9; step++) stones.push(start + step * gap);
  return stones;
}

describe.each([
  ["in WebAssembly", vector],
  ["in JavaScript", plain],
])("%s", (_, { canCross, solve, crossesIfLongAndThin, solveIfLongAndThin }) => {
  /** list-dp also walks back by the longest jump, so even the path is the same. */
  function expectSwept(stones) {
    const expected = listDp.solve(stones);
    const river = openRiver(stones);
    expect(JSON.stringify(solveIfLongAndThin(river))).toBe(JSON.stringify(expected));
    if (!river.blocked) expect(crossesIfLongAndThin(river)).toBe(expected.crossable);
  }

  test.each([1, 2])("a level may end on any stone around the end of stretch %d", (stretches) => {
    const level = randomRiver(9000, { seed: 2, decoys: 0.6 });
    const first = Math.max(stretches * STRETCH - 5, STRETCH + 1);
    for (let count = first; count < stretches * STRETCH + MOST_PASSED + 14; count++)
      expectSwept(level.slice(0, count));
  });

  test("a jump from any of a stretch's last stones lands in the next", () => {
    for (const passed of [0, 1, 30, 57, 60]) {
      for (let from = STRETCH - passed - 6; from < STRETCH + 2; from += passed > 1 ? 3 : 1)
        for (const gap of [JUMP + 1, JUMP + 2]) expectSwept(passing(from, passed, gap));
    }
    expectSwept(passing(STRETCH - 1, MOST_PASSED - 1, JUMP + 1));
  });

  test("a jump over too many stones is left to the other methods", () => {
    for (let from = STRETCH - 5; from <= STRETCH; from++) {
      for (let passed = 58; passed < 76; passed++)
        expect(solve(passing(from, passed, JUMP)).crossable).toBe(true);
      expect(solveIfLongAndThin(openRiver(passing(from, 75, JUMP)))).toBeUndefined();
    }
  });

  test.each([0, -(2 ** 31) - 5000, 2 ** 32 - 99_000, 2 ** 52])("levels from %d", (origin) => {
    for (let seed = 0; seed < 6; seed++) {
      const level = randomRiver(30_000, { seed, decoys: 0.6, crossable: seed % 2 > 0 });
      expectSwept(level.map((at) => at + origin));
    }
  });

  test("a stretch that spans over 29 bits is left to the other methods", () => {
    const stones = [0, 1, 2, ...rampTo(140_000).slice(2)];
    expect(solveIfLongAndThin(openRiver(stones))).toBeUndefined();
    expect(canCross(stones)).toBe(true);
  });

  test("canCross needs the same memory at any length, and solve pays for its words", () => {
    const within = (maxMemoryBytes) => openRiver(randomRiver(100_000), { maxMemoryBytes });
    expect(crossesIfLongAndThin(within(34_000))).toBe(true);
    expect(crossesIfLongAndThin(within(32_000))).toBeUndefined();
    expect(solveIfLongAndThin(within(533_000)).crossable).toBe(true);
    expect(solveIfLongAndThin(within(532_000))).toBeUndefined();
  });

  test("it reads the clock as it goes", () => {
    const stones = randomRiver(100_000);
    const clock = vi.spyOn(performance, "now").mockReturnValue(0);
    onTestFinished(clock.mockRestore);
    const river = openRiver(stones, { timeoutMs: 1 });
    clock.mockClear();
    crossesIfLongAndThin(river);
    expect(clock.mock.calls.length).toBeGreaterThan(20);
  });

  test("a call made by a getter, between two stretches, does not change the answer", () => {
    const level = randomRiver(9000);
    const other = randomRiver(5000, { seed: 2, crossable: false });
    const get = (target, key) => {
      if (key === "6000") canCross(other);
      return target[key];
    };
    expect(solve(new Proxy(level, { get })).path.at(-1)).toBe(level.at(-1));
  });
});
