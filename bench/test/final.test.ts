import { join } from "node:path";
import { dice } from "@frog-jump/rivers/parts";
import { describe, expect, test } from "vitest";
import { filtered } from "../src/filter.js";
import { finalists, semiFinalists } from "../src/measure/final.js";
import { summarise } from "../src/report/summary.js";
import { terminal } from "../src/report/terminal.js";
import { loadResults } from "../src/results.js";

const saved = await loadResults(join(import.meta.dirname, "results-format-2.json"));
const RIVERS = ["open", "fork", "twins", "ford", "weir", "rake"];

/** A solver's heats on those rivers, and for some of them its rounds in the final. */
const heats = (solver, times, finals = {}) =>
  times.map((ms, at) => ({
    solver,
    river: RIVERS[at],
    size: 1000,
    status: "ok",
    medianMs: ms,
    roundsMs: [ms],
    peakBytes: 0,
    finalMs: finals[RIVERS[at]],
  }));
const run = (...cells) => ({ ...saved, notes: [], cells: cells.flat() });
const advice = (...cells) => summarise(run(...cells)).advice[0].replace(/^.*?: /, "");

describe("to the final go", () => {
  const chosen = (...all) =>
    semiFinalists(all.flat(), all.flat()).map(({ solver, river }) => `${solver} ${river}`);

  test("from the heats, the five slowest cells of the strategies that are near the best", () => {
    const fastButOnce = (solver, ms) => heats(solver, [ms, 1, 1, 1, 1, 1]);
    const all = chosen(
      heats("a", [0.1, 2, 3, 4, 2.5, 0.2]),
      ...Object.entries({ b: 7, c: 9, d: 11, "byte-table": 1 }).map((each) => fastButOnce(...each)),
    );
    expect(all.slice(0, 5)).toEqual(["a ford", "a twins", "a weir", "a fork", "a rake"]);
    expect(new Set(all.map((cell) => cell.split(" ")[0]))).toEqual(new Set("abc"));
  });

  test("from the semi-final, the two slowest of each", () => {
    const entrant = (name) => (ms) => ({ solution: { name }, roundsMs: [ms] });
    const through = finalists([...[1, 30, 9].map(entrant("a")), ...[5, 2, 4].map(entrant("b"))]);
    expect(through.flatMap(({ roundsMs }) => roundsMs)).toEqual([30, 9, 5, 4]);
  });

  test("the runner-up, however far behind; but nobody if there is no choice", () => {
    expect(chosen(heats("a", [1]), heats("b", [50]), heats("c", [60]))).toEqual([
      "a open",
      "b open",
    ]);
    const [wrong] = heats("b", [1]);
    expect(chosen(heats("a", [1]), [{ ...wrong, status: "wrong" }])).toEqual([]);
  });
});

describe("the advice after a final", () => {
  // The machine's speed changes from round to round, and a was unlucky in its heat on fork.
  const machine = [1, 2, 1, 3];
  const rounds = (ms) => machine.map((speed) => speed * ms);
  const cells = [
    heats("a", [1, 9, 4], { fork: rounds(2), twins: rounds(4) }),
    heats("b", [6, 1, 1], { open: rounds(6) }),
    heats("c", [50, 1, 1]),
  ];

  test("pairs the worst cases, and takes them from the final alone", () => {
    expect(advice(...cells)).toBe("Pick a, 1.50× as fast as b at worst (1.50–1.50).");
    expect(terminal(run(...cells))).toMatch(/\na +6 ms twins .*\nb +9 ms open .*\nc +50 ms open/);
  });

  test("is not given for a part of the set", () => {
    const part = filtered(run(...cells), { family: [{ name: "open" }, { name: "fork" }] });
    expect(summarise(part).advice[0]).toMatch(/Too noisy.* Try --rounds 10\.$/);
  });

  test("says what to use even if it is too noisy", () => {
    expect(
      advice(heats("b", [1], { open: [1, 1, 1] }), heats("auto", [1], { open: [0.6, 1.1, 2] })),
    ).toBe("Too noisy to choose between auto and b. Try --rounds 10. Until then, use auto.");
  });

  const draw = dice(1);
  const normal = () =>
    Array.from({ length: 12 }, () => draw(0, 1000) / 1000 - 0.5).reduce((a, b) => a + b);
  /** Of 400 finals of 10 rounds, each with three cells a solver, the share whose advice starts so. */
  function share(slowdown, start) {
    const one = () => {
      const drift = Array.from({ length: 10 }, () => Math.exp(0.3 * normal()));
      const times = (ms) => drift.map((speed) => ms * speed * Math.exp(0.07 * normal()));
      const solver = (name, worst) =>
        heats(name, [1, 1, 1], { open: times(worst), fork: times(0.97), twins: times(0.7) });
      return advice(solver("a", 1), solver("b", slowdown));
    };
    return Array.from({ length: 400 }, one).filter((text) => start.test(text)).length / 400;
  }

  test("gives no winner between two copies", () => expect(share(1, /^Pick/)).toBeLessThan(0.005));
  test("is against a copy that is 30% slower on its worst river", () =>
    expect(share(1.3, /^Pick a/)).toBeGreaterThan(0.95));
  test.each([1, 1.1, 1.2])("is not too noisy at a true ratio of %d", (slowdown) =>
    expect(share(slowdown, /^Too noisy/)).toBeLessThan(0.1),
  );
});
