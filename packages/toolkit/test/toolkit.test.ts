import fc from "fast-check";
import { expect, test } from "vitest";
import { Budget } from "../src/budget.js";
import { openRiver, SparseGrid, seek } from "../src/index.js";

fc.configureGlobal({ seed: 1, numRuns: 300 });
const memoryLimit = expect.objectContaining({ code: "MEMORY_LIMIT" });

test("a budget counts both copies while an array grows, and one afterwards", () => {
  const budget = new Budget(120);
  const grown = budget.grow(budget.ints(10).fill(7));
  expect([grown.length, grown[9], grown[10]]).toEqual([20, 7, 0]);
  budget.floats(5);
  expect(() => budget.ints(1)).toThrow(memoryLimit);
});

test("an allocation that the engine refuses is a MEMORY_LIMIT", () => {
  expect(() => new Budget(Infinity).floats(2 ** 50)).toThrow(memoryLimit);
  expect(() => new Budget(Infinity).ints(2 ** 31)).toThrow(memoryLimit);
});

test("seek finds what a scan finds", () => {
  const sorted = [1, 2, 4, 7, 8, 9, 15, 16, 20, 30, 31];
  for (let from = 0; from <= sorted.length; from++) {
    for (let target = 0; target < 33; target++) {
      const scanned = Math.max(from, sorted.filter((value) => value < target).length);
      expect(seek(sorted, target, from, sorted.length)).toBe(scanned);
    }
  }
});

test("a river is cut at the first gap that is wider than any possible jump", () => {
  const gaps = fc.array(
    fc.oneof({ arbitrary: fc.constant(1), weight: 30 }, fc.integer({ min: 1, max: 24 })),
    { maxLength: 300, size: "max" },
  );
  fc.assert(
    fc.property(gaps, (widths) => {
      const stones = [0];
      for (const gap of widths) stones.push(stones.at(-1) + gap);
      const wall = widths.findIndex((gap, at) => gap > at + 1 || gap * (gap - 1) > 2 * stones[at]);
      expect(openRiver(stones)).toMatchObject({
        blocked: wall >= 0,
        count: wall + 1 || stones.length,
      });
    }),
  );
});

test("a grid keeps its cells apart as it grows", () => {
  const touches = fc.array(fc.tuple(fc.nat(), fc.nat(40)), { maxLength: 500, size: "max" });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 70 }), touches, (columns, cells) => {
      const grid = new SparseGrid(columns, 3, new Budget(Infinity));
      const counts = new Map();
      for (const [roll, row] of cells) {
        const key = `${roll % columns} ${row}`;
        const cell = grid.cell(roll % columns, row);
        counts.set(key, (counts.get(key) ?? 0) + 1);
        if (++grid.words[cell + 2] !== counts.get(key)) return false;
      }
      return true;
    }),
  );
});

test("pooled arrays start as zeros, and do not overlap", () => {
  const { budget } = openRiver([0]);
  const arrays = Array.from({ length: 600 }, (_, at) => {
    const array = at % 3 ? budget.ints(at) : budget.floats(at);
    expect([array.length, array.some(Boolean)]).toEqual([at, false]);
    return array.fill(at);
  });
  expect(arrays.every((array, at) => array.every((value) => value === at))).toBe(true);
  expect(arrays[100].buffer.byteLength).toBeGreaterThan(400);
});

test("a long array grows in parts, loses no word, and reads the clock between them", () => {
  const long = new Int32Array(2 ** 23 + 5).fill(7);
  const grown = new Budget(Infinity).grow(long);
  expect([grown.indexOf(0), grown.lastIndexOf(7)]).toEqual([long.length, long.length - 1]);
  const late = new Budget(Infinity, 1, -Infinity);
  expect(() => late.grow(long)).toThrow(expect.objectContaining({ code: "TIME_LIMIT" }));
});
