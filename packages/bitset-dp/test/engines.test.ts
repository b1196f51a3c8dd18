import { createHash } from "node:crypto";
import { families } from "@frog-jump/rivers";
import { LEG_WORK, openRiver, survey, trace } from "@frog-jump/toolkit";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as main from "../src/index.js";
import { PortableSweep } from "../src/portable/sweep.js";
import * as portable from "../src/portable.js";
import { withKernel } from "../src/vector/instance.js";
import { VectorSweep } from "../src/vector/sweep.js";

const river = (name, size) => families.find((family) => family.name === name).generate(size, 1);
/** Each runs one engine, with no fallback that could hide its faults. */
const engines = {
  vector: (stones, use) => withKernel((kernel) => use(new VectorSweep(openRiver(stones), kernel))),
  portable: (stones, use) => use(new PortableSweep(openRiver(stones))),
};
const solveOn = (engine, stones, leg = LEG_WORK) =>
  engines[engine](stones, (sweep) => trace(openRiver(stones), sweep, leg));
const cutShort = (stones) => {
  const { furthest = Infinity } = portable.solve(stones);
  return stones.filter((at) => at <= furthest);
};
const fits = (solve, stones, maxMemoryBytes) => {
  try {
    return solve(stones, { maxMemoryBytes }) !== undefined;
  } catch (error) {
    if (error.code !== "MEMORY_LIMIT") throw error;
    return false;
  }
};

test("the engines agree on large rivers with stones knocked out", () => {
  const shapes = fc.tuple(
    fc.constantFrom(...families),
    fc.integer({ min: 3000, max: 30_000 }),
    fc.integer({ min: 2, max: 60 }),
    fc.integer({ min: 1, max: 50_000 }),
  );
  const agree = ([{ generate }, size, oneIn, leg]) => {
    const kept = (at, stone) => stone < size / 8 || (Math.imul(at, 0x9e3779b1) >>> 9) % oneIn > 0;
    const stones = generate(size, size).filter(kept);
    for (const each of [stones, cutShort(stones)]) {
      expect(solveOn("vector", each, leg)).toEqual(solveOn("portable", each));
    }
  };
  fc.assert(fc.property(shapes, agree), { seed: 1, numRuns: 60 * Number(process.env.FUZZ ?? 1) });
});

describe.each(Object.keys(engines))("the %s engine", (engine) => {
  // The command prints these paths, so they never change.
  test.each([LEG_WORK, 1])("finds the same paths as ever, in legs of %d", (leg) => {
    const hash = createHash("sha256");
    for (const { name } of families.slice(0, 8)) {
      hash.update(`${solveOn(engine, cutShort(river(name, 4000)), leg).path}`);
    }
    expect(hash.digest("hex").slice(0, 16)).toBe("e04ea62090212376");
  });

  test("replays from checkpoints when the history is longer than a leg", () => {
    const stones = river("needle", 4000);
    engines[engine](stones, (sweep) => expect(survey(sweep, 1).length).toBeGreaterThan(10));
    const replays = engines[engine](stones, (sweep) => {
      const record = vi.spyOn(sweep, "record");
      trace(openRiver(stones), sweep, 1);
      return record.mock.calls.length;
    });
    expect(replays).toBeGreaterThan(10);
  });
});

describe.each([main, portable])("$solver.name", ({ solve }) => {
  test("a path takes far less memory than its history, at a bit per state", () => {
    const stones = river("needle", 300_000);
    const history = (0.94 * stones.length ** 1.5) / 8;
    expect(solve(stones, { maxMemoryBytes: history / 3 })).toEqual(solve(stones));
  });

  test.each([
    ["barrier", 20_000, 47_306],
    ["ramp", 416, 9956],
    ["ramp", 1231, 23_908],
  ])("%s at %d fits %d bytes, and every limit above its least", (name, size, enough) => {
    const stones = river(name, size);
    const limits = Array.from({ length: 60 }, (_, step) => enough * 1.05 ** (step - 15));
    const fitting = limits.map((limit) => fits(solve, stones, limit));
    expect(fitting.indexOf(true)).toBeLessThanOrEqual(15);
    expect(fitting.lastIndexOf(false)).toBe(fitting.indexOf(true) - 1);
    expect(fitting.at(-1)).toBe(true);
  });
});

test.each([
  [main, "sieve"],
  [main, "rake"],
  [portable, "comb"],
])("solve says no under the least limit that canCross does: %#", ({ canCross, solve }, name) => {
  const stones = river(name, 30_000);
  let maxMemoryBytes = 100_000;
  while (!fits(canCross, stones, maxMemoryBytes)) maxMemoryBytes *= 1.02;
  expect(solve(stones, { maxMemoryBytes })).toEqual(solve(stones));
});

test("checkpoints that outgrow their share are let go, and the sweep goes on", () => {
  const stones = river("sieve", 200_000);
  const starts = vi.spyOn(VectorSweep.prototype, "add");
  onTestFinished(() => starts.mockRestore());
  expect(main.solve(stones, { maxMemoryBytes: 5 * 2 ** 20 }).crossable).toBe(false);
  expect(starts).toHaveBeenCalledTimes(1);
});

describe("between calls", () => {
  const kept = () => withKernel(({ memory }) => new Uint8Array(memory.buffer));

  test.each([
    ["an answer", () => expect(main.solve(river("needle", 9000)).crossable).toBe(true)],
    ["a large river", () => expect(main.canCross(river("ramp", 200_000))).toBe(true)],
    ["an error", () => expect(fits(main.solve, river("comb", 9000), 30_000)).toBe(false)],
  ])("under 1 MiB stays, all zero, after %s", (_, call) => {
    call();
    expect(kept().length).toBeLessThan(2 ** 20);
    expect(kept().some(Boolean)).toBe(false);
  });

  test("the module is compiled once, at the first call", async () => {
    vi.resetModules();
    const { Module } = WebAssembly;
    const compile = vi.spyOn(WebAssembly, "Module");
    compile.mockImplementation(new Proxy(Module, {}));
    const { canCross } = await import("../src/index.js");
    expect(compile).toHaveBeenCalledTimes(0);
    expect([canCross([0, 1, 3]), canCross([0, 1, 2, 3, 4, 7])]).toEqual([true, true]);
    expect(compile).toHaveBeenCalledTimes(1);
    compile.mockRestore();
  });
});

test("the portable engine runs only when it is asked for", () => {
  const portably = vi.spyOn(PortableSweep.prototype, "furthest", "get");
  onTestFinished(() => portably.mockRestore());
  const stones = river("needle", 4000);
  expect([main.canCross(stones), main.solve(stones).crossable]).toEqual([true, true]);
  expect(portably).not.toHaveBeenCalled();
  portable.solve(stones);
  expect(portably).toHaveBeenCalled();
});
