import { join } from "node:path";
import { families } from "@frog-jump/rivers";
import { describe, expect, test } from "vitest";
import { advice } from "../src/report/advice.js";
import { growth } from "../src/report/analysis.js";
import { comparison } from "../src/report/compare.js";
import { duration } from "../src/report/format.js";
import { plot } from "../src/report/plot.js";
import { markdown, terminal } from "../src/report/report.js";
import { loadResults } from "../src/results.js";

// Every later release must open these files, so they are never edited.
const [first, second] = await Promise.all(
  [1, 2].map((format) => loadResults(join(import.meta.dirname, `results-format-${format}.json`))),
);
const cell = (solver, medianMs, more = {}) => ({
  solver,
  river: "open",
  size: 1000,
  digest: "a",
  crossable: true,
  status: "ok",
  medianMs,
  roundsMs: [medianMs, medianMs, medianMs],
  peakBytes: 0,
  ...more,
});
const run = (...cells) => ({ ...second, notes: [], cells });

test.each([first, second])(
  "format $formatVersion opens whole, and renders in every form",
  (saved) => {
    expect(saved.cells).toHaveLength(9);
    for (const render of [terminal, markdown]) {
      expect(render(saved)).toMatch(/dead-end growth.*n\^1\.\d\d/);
      expect(render(saved)).toContain("hang.js, timeout on dead-end 100");
    }
    expect(plot(saved)).toMatch(/^<svg xmlns.*>bitset-dp<.*hang.js: timeout at 100<.*>dead-end</s);
  },
);

test("format 1 shows its own figures, and is compared by the median of its rounds", () => {
  expect(terminal(first)).toMatch(/\*1\.35 µs ±59%.*\n.* 48\.4× /);
  const now = cell("bitset-dp", 0.00227, { river: "dead-end", digest: first.cells[0].digest });
  expect(comparison(first, run(now))).toMatch(/2\.27 µs +2\.27 µs .* no change.*unpaired/s);
});

test.each([1, 1.5, 2])("the fit finds an exponent of %d", (exponent) => {
  const points = [100, 2000, 50_000].map((size) => ({ size, medianMs: 3e-4 * size ** exponent }));
  expect(growth(points)).toBeCloseTo(exponent, 9);
  expect(growth(points.slice(1))).toBeUndefined();
});

test("durations have three digits and a unit", () => {
  expect([0.000_123_4, 0.9996, 12.34, 2500].map(duration)).toEqual([
    "123 ns",
    "1 ms",
    "12.3 ms",
    "2.5 s",
  ]);
});

test("a winner is marked, a tie is called one, and ratios have intervals", () => {
  const clear = terminal(
    run(cell("a", 1), cell("b", 2, { roundsMs: [1.9, 2, 2.1] }), cell("map-of-sets", 250)),
  );
  expect(clear).toMatch(
    /\*1 ms +2 ms +250 ms\n +250× <1 MB +125× <1 MB +1× <1 MB\n +250–250 +110–142\n/,
  );
  const tied = terminal(run(cell("a", 1), cell("b", 1.1, { roundsMs: [0.9, 1.1, 1.2] })));
  expect(tied).toMatch(/=1 ms.*=1.1 ms/);
  expect(tied).toContain("a tie between a and b");
});

test("the star goes by matching rounds, though the machine slowed down in later ones", () => {
  expect(terminal(run(cell("a", 3, { roundsMs: [1, 1, 1, 3, 3, 3, 3] }), cell("b", 2)))).toMatch(
    /\*3 ms +2 ms/,
  );
});

test("a solver that was wrong anywhere gets no star", () => {
  const wrong = cell("liar", 0, { river: "ramp", status: "wrong", detail: "no" });
  expect(terminal(run(cell("liar", 1), cell("b", 2), wrong))).toMatch(/ 1 ms +\*2 ms/);
});

test("many solvers with long names still fit 100 columns", () => {
  const cells = [...Array(11).keys()].map((n) =>
    cell(`${n}-${"x".repeat(30)}`, n + 1, { river: "r".repeat(60) }),
  );
  const report = `${terminal(run(...cells))}\n${comparison(run(...cells), run(...cells))}`;
  expect(Math.max(...report.split("\n").map(({ length }) => length))).toBeLessThanOrEqual(100);
  expect(report).toContain("11 ms");
});

test("a user's names stay text", () => {
  const results = run(
    cell("- `[a](b)&\\|<i>\x1b\x9b\n", 0, { status: "crash", detail: "\x07" }),
    cell("b", 1),
  );
  for (const render of [terminal, markdown, plot])
    expect(render(results)).not.toMatch(/(?!\n)\p{Cc}/u);
  expect(markdown(results)).toContain(
    "\n- \\- \\`\\[a\\]\\(b\\)\\&\\\\\\|\\<i\\>\\\\u001b\\\\u009b\\\\u000a, crash",
  );
  expect(plot(results)).toContain("&amp;\\|&lt;i&gt;");
});

test("one size is drawn as bars, with no warning", () => {
  const svg = plot(run(cell("a", 1), cell("b", 0, { status: "out-of-memory" })));
  expect(svg).toMatch(/aria-label="bar".*>1 ms<.*>out-of-memory</s);
  expect(svg).not.toContain("⚠");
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
    "Pick steady: it has the best worst case, 6 ms on dead-end 1k.",
    "Fastest on crossable rivers: eager, typically 1 ms.",
    "Least memory: eager, with a peak of <1 MB.",
  ]);
});

test.each([
  ["within the least drift", cell("a", 12), "no change\n"],
  ["within its scatter", cell("a", 15, { roundsMs: [9, 15, 25] }), "no change\n"],
  ["slower", cell("a", 13), /1\.30× .* slower/],
  ["faster", cell("a", 5), /0\.50× .* faster/],
  ["that now fails", cell("a", 0, { status: "timeout" }), "now timeout"],
  ["on other stones", cell("a", 99, { digest: "b" }), "1 more have no saved cell"],
])("a comparison with a cell %s", (_, now, verdict) => {
  expect(comparison(run(cell("a", 10)), run(now))).toMatch(verdict);
});

test.each([
  [[1.14, 2.3, 4.64], "1.15× +1.13–1.18 +slower"],
  [[0.9, 1.8, 3.7], "0.90× +0.87–0.94 +faster"],
  [[0.9, 2.2, 4.2], "1.05× .* inconclusive"],
  [[0.99, 2.04, 4], "1× .* no change"],
])("against a ref, the rounds %j are paired with 1, 2 and 4", (roundsMs, verdict) => {
  const cells = [cell("a", 2, { roundsMs }), cell("a@main", 2, { roundsMs: [1, 2, 4] })];
  expect(terminal({ ...run(...cells), against: { ref: "main", commit: "abc" } })).toMatch(
    new RegExp(verdict),
  );
});

test("advice goes by the largest size", () => {
  const large = { size: 9000 };
  const cells = [cell("a", 1), cell("b", 2), cell("a", 50, large), cell("b", 9, large)];
  expect(advice(cells)[0]).toBe("Pick b: it has the best worst case, 9 ms on open 9k.");
});

describe("the default report", () => {
  const solvers = [
    "slow",
    "timed-out",
    "liar",
    "bitset-dp",
    "first",
    "auto",
    "meet-in-middle",
    "byte-table",
    "map-of-sets",
  ];
  const speeds = [40, 0.5, 0.1, 2, 1, 90, 3, 50, 100];
  const cells = families.flatMap(({ name: river }, at) =>
    solvers.map((solver, rank) => {
      const status = at === 2 && { "timed-out": "timeout", liar: "wrong" }[solver];
      const ms = speeds[rank] * (solver === "first" && at === 5 ? 2 : 1);
      return cell(solver, ms, { river, ...(status && { status, detail: "no" }) });
    }),
  );
  const report = terminal(run(...cells));
  const lines = report.split("\n");

  test("fits a screen with seven strategies", () => {
    expect(lines.length).toBeLessThanOrEqual(45);
    expect(lines.filter(({ length }) => length > 100)).toEqual([]);
  });

  test("ranks by speed, and puts those that failed last", () => {
    expect(lines.slice(3, 12).map((line) => line.split(" ")[0])).toEqual([
      "first",
      "bitset-dp",
      "meet-in-middle",
      "slow",
      "byte-table",
      "auto",
      "map-of-sets",
      "timed-out",
      "liar",
    ]);
    expect(lines[3]).toMatch(/^first +9\d.\d× +50× +tracks 1k +2 ms +<1 MB$/);
    expect(lines[10]).toMatch(/TIMEOUT +gravel 1k +1 failed/);
  });

  test("gives each river's winner or tie, and advice that follows the results", () => {
    expect(report).toMatch(/\ngravel 1k +first +1 ms +2× bitset-dp\n/);
    expect(report).toContain("Pick first: it has the best worst case, in a tie between");
    expect(terminal(run(...cells.filter(({ solver }) => solver !== "timed-out")))).toMatch(
      /tracks 1k +tie: bitset-dp, first +2 ms +1.50× meet/,
    );
  });

  test("leaves the cells to --details, and to the saved table", () => {
    const all = [report, terminal(run(...cells), true), markdown(run(...cells))];
    expect(all.map((text) => text.match(/2\.5–2\.5/g)?.length)).toEqual([
      undefined,
      families.length,
      families.length,
    ]);
  });
});
