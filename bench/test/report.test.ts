import { join } from "node:path";
import { expect, test } from "vitest";
import { summarize } from "../src/measure/summarize.js";
import { advice } from "../src/report/advice.js";
import { growth } from "../src/report/analysis.js";
import { comparison } from "../src/report/compare.js";
import { duration } from "../src/report/format.js";
import { plot } from "../src/report/plot.js";
import { markdown, terminal } from "../src/report/table.js";
import { loadResults } from "../src/results.js";

// A file in format 1. Every later release must open it, so it is never edited.
const saved = loadResults(join(import.meta.dirname, "results-format-1.json"));
const cell = (solver, medianMs, more = {}) => ({
  solver,
  river: "open",
  size: 1000,
  digest: "a",
  crossable: true,
  status: "ok",
  medianMs,
  spread: 0.02,
  peakBytes: 0,
  probeMs: 1,
  kernelShare: 0,
  ...more,
});
const run = (...cells) => ({ ...saved, cells });

test("format 1 opens whole, and renders in every form", () => {
  expect(saved.cells).toHaveLength(9);
  for (const render of [terminal, markdown]) {
    expect(render(saved)).toMatch(/dead-end growth.*n\^1\.\d\d/);
    expect(render(saved)).toContain("hang.js, timeout on dead-end 100");
  }
  expect(plot(saved)).toMatch(/^<svg xmlns.*>bitset-dp<.*>dead-end</s);
});

test.each([1, 1.5, 2])("the fit finds an exponent of %d", (exponent) => {
  const points = [100, 2000, 50_000].map((size) => ({ size, medianMs: 3e-4 * size ** exponent }));
  expect(growth(points)).toBeCloseTo(exponent, 9);
  expect(growth(points.slice(1))).toBeUndefined();
});

test("the fastest round counts, and the next one sets the spread", () => {
  const rounds = [20, 10, 12].map((medianMs) => ({
    medianMs,
    deviationMs: 1,
    peakBytes: 5,
    probeMs: medianMs,
  }));
  expect(summarize(rounds)).toMatchObject({
    medianMs: 10,
    spread: 0.2,
    probeMs: 10,
    roundsMs: [20, 10, 12],
  });
});

test("durations have three digits and a unit", () => {
  expect([0.000_123_4, 0.9996, 12.34, 2500].map(duration)).toEqual([
    "123 ns",
    "1 ms",
    "12.3 ms",
    "2.5 s",
  ]);
});

test("a winner is marked, a tie is called one, and ratios are to the baseline", () => {
  const clear = terminal(run(cell("a", 1), cell("b", 2), cell("map-of-sets", 250)));
  expect(clear).toMatch(/\*1 ms ±2% +2 ms ±2% +250 ms ±2%\n +250× <1 MB +125× <1 MB +1× <1 MB/);
  const tied = terminal(run(cell("a", 1), cell("b", 1.03)));
  expect(tied).toMatch(/=1 ms.*=1.03 ms/);
  expect(tied).toContain("a tie between a and b");
});

test("a busy machine is reported", () => {
  expect(terminal(run(cell("a", 1), cell("b", 2, { probeMs: 1.5 })))).toContain(
    "busy during 1 of 2",
  );
  expect(terminal(run(cell("a", 1), cell("b", 2)))).not.toContain("busy");
});

test("many solvers with long names still fit 100 columns", () => {
  const cells = [...Array(11).keys()].map((n) =>
    cell(`${n}-${"x".repeat(30)}`, n + 1, { river: "r".repeat(60) }),
  );
  const report = `${terminal(run(...cells))}\n${comparison(run(...cells), run(...cells))}`;
  expect(Math.max(...report.split("\n").map(({ length }) => length))).toBeLessThanOrEqual(100);
  expect(report).toContain("11 ms ±2%");
});

test("advice comes from the results, and passes over a solver that failed", () => {
  const hard = { river: "dead-end", crossable: false };
  const cells = [
    [cell("steady", 5), cell("steady", 6, { ...hard, peakBytes: 9e6 })],
    [cell("eager", 1), cell("eager", 90, hard)],
    [cell("slow", 2), cell("slow", 0, { ...hard, status: "timeout" })],
    [cell("liar", 0.1), cell("liar", 0, { ...hard, status: "wrong" })],
  ];
  expect(advice(cells.flat())).toEqual([
    "Best worst case: steady, at most 6 ms (dead-end 1k).",
    "Best on easy, crossable rivers: eager, a geometric mean of 1 ms (open 1k).",
    "Least memory: eager, with a peak of <1 MB.",
  ]);
});

test.each([
  ["within the least noise", cell("a", 11), "no change\n"],
  ["within the spread", cell("a", 14, { spread: 0.5 }), "no change\n"],
  ["on a machine that was as much slower", cell("a", 17, { probeMs: 1.7 }), "no change\n"],
  ["that paid for fresh memory", cell("a", 25, { kernelShare: 0.7 }), "no change\n"],
  ["slower", cell("a", 13), "1.3× slower"],
  ["faster", cell("a", 5), "2× faster"],
  ["that now fails", cell("a", 0, { status: "timeout" }), "now timeout"],
  ["on other stones", cell("a", 99, { digest: "b" }), "1 more have no saved cell"],
])("a comparison with a cell %s", (_, now, verdict) => {
  expect(comparison(run(cell("a", 10)), run(now))).toContain(verdict);
});
