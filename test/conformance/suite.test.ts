import { readFileSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { solver as auto } from "@frog-jump/auto";
import { solver as bfs } from "@frog-jump/bfs";
import { checks, checksFor } from "@frog-jump/conformance/checks";
import { long } from "@frog-jump/conformance/checks/long";
import { timeouts } from "@frog-jump/conformance/checks/timeouts";
import { report } from "@frog-jump/conformance/report";
import { cases, isWithin, plainGroups, trials } from "@frog-jump/oracle";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { faults } from "./faults.js";
import { faultySolver } from "./faulty-solver.js";

// Shrinking stops by the clock, which stands still for a test of how far it gets.
const withoutDeadline = () =>
  onTestFinished(vi.spyOn(performance, "now").mockReturnValue(0).mockRestore);
afterEach(() => vi.unstubAllEnvs());

/** What the check says of a solver with this fault, if it fails. */
function complaint(name, fault) {
  try {
    checks[name](faultySolver(fault));
  } catch (error) {
    return error.message;
  }
}

function riverIn(message) {
  const [, file, shown] = message.match(/^River: (?:\d+ stones, saved in (.*)|(.*))/m);
  if (file) onTestFinished(() => rmSync(dirname(file), { recursive: true }));
  return file ? JSON.parse(readFileSync(file)) : JSON.parse(shown);
}

// With no fault switched on it passes, so each rejection below is the fault's doing.
const used = Object.keys(checks).filter((name) =>
  faults.some(([, start]) => name.startsWith(start)),
);
test.each(used)("a right solver passes %s", (name) => {
  expect(complaint(name, {})).toBeUndefined();
});

describe("the suite rejects, and shows the river to, a solver that", () => {
  test.each(faults)("%s", (why, start, fault) => {
    // A fast clock ends the shrinking, which has tests of its own.
    let ms = 0;
    onTestFinished(vi.spyOn(performance, "now").mockImplementation(() => (ms += 1700)).mockRestore);
    const complaints = used
      .filter((name) => name.startsWith(start))
      .map((name) => complaint(name, fault));
    const message = complaints.find(Boolean);
    expect(riverIn(message).length).toBeGreaterThan(0);
    expect(message.length).toBeLessThan(1200);
    expect(message).not.toMatch(/another strategy|\d more/);
    // Only these fail by throwing. In any other, an exception is a bug in the test.
    const throws = /^(sizes a table|recurses|wants 4 MiB|writes to the input)/.test(why);
    expect(/threw|TypeError|RangeError|ReferenceError/.test(message)).toBe(throws);
  });
});

// How many flaws the rivers of each length catch is counted in the oracle's slow tests.
const keepsOne = ["keeps one frog on each stone", { key: (stone) => stone }];
const gainsTwo = [
  "lets a fast frog gain 2",
  { jumps: ({ jump }) => [-1, 0, 1, jump > 500 ? 2 : 1].map((change) => jump + change) },
];
const passesFew = [
  "never passes over ten stones",
  { allows: (to) => to.stone - to.from.stone <= 10 },
];

test.each([
  [3000, ...passesFew],
  [4096, ...gainsTwo],
  [8192, ...passesFew],
  [16_384, ...gainsTwo],
  [32_768, ...keepsOne],
  [65_536, ...keepsOne],
])(
  "from %i stones to twice that, the suite rejects a solver that %s, and saves the river",
  (from, _, fault) => {
    let ms = 0;
    onTestFinished(vi.spyOn(performance, "now").mockImplementation(() => (ms += 6000)).mockRestore);
    const isFlawed = ({ length }) => length > from && length < 2 * from;
    const [, check] = Object.entries(checks).find(([name]) =>
      isFlawed({ length: name.match(/^fragile rivers of (\d+) stones/)?.[1] }),
    );
    const flawed = faultySolver(fault);
    const canCross = (stones) => (isFlawed(stones) ? flawed : auto).canCross(stones);
    let message = "";
    try {
      check({ ...auto, canCross });
    } catch (error) {
      ({ message } = error);
    }
    expect(message).toMatch(/^canCross: expected/);
    expect(isFlawed(riverIn(message))).toBe(true);
  },
);

test("the checks on long rivers come after all the others", () => {
  const names = Object.keys(long);
  expect(Object.keys(checksFor(auto)).slice(-names.length)).toEqual(names);
});

test("a solver that needs too much memory is told how much it may have", () => {
  const [, check] = Object.entries(checks).find(([name]) => name.startsWith("a slow frog"));
  expect(() =>
    check({ ...auto, solve: (stones) => bfs.solve(stones, { maxMemoryBytes: 1 }) }),
  ).toThrow(/MEMORY_LIMIT. This check allows 32 MiB.* jump\.\nRiver: \[/);
});

test("a solver that answers rightly with no memory is not asked to fail", () => {
  const frugal = (method) => (stones, options) =>
    auto[method](stones, stones.at(-1) < 3 * stones.length ? undefined : options);
  const [, check] = Object.entries(checks).find(([name]) => name.startsWith("MEMORY_LIMIT"));
  expect(() =>
    check({ ...auto, canCross: frugal("canCross"), solve: frugal("solve") }),
  ).not.toThrow();
});

test("every known mistake has a faulty solver", () => {
  const mistakes = cases.map(([why]) => why).filter((why) => why.startsWith("Mistake"));
  expect(mistakes.filter((why) => !used.includes(why))).toEqual([]);
});

test("a failure on a long river shrinks to a few stones", () => {
  withoutDeadline();
  const message = complaint("the open family", {
    answer: (outcome, stones) => outcome.crossable && !stones.includes(3),
  });
  expect(riverIn(message)).toEqual([0, 1, 3]);
});

test("a random failure prints the shrunk river, both answers, and a command that replays it", () => {
  withoutDeadline();
  const name = "a single route, whole or less one stone";
  function failure() {
    try {
      checks[name](faultySolver({ allows: (to) => to.jump !== 7 }));
    } catch (error) {
      return report(error, name, "packages/it/test/a.test.ts").message;
    }
  }
  const message = failure();
  expect(message.split("\n")).toEqual([
    "canCross: expected true, got false",
    "River: [0,1,3,6,10,15,21,28]",
    "Right: crossable, by [0,1,3,6,10,15,21,28]",
    "canCross gave false",
    "solve gave { crossable: false, furthest: 21 }",
    expect.stringContaining(`npx vitest run packages/it/test/a.test.ts -t "${name}"`),
  ]);

  const [, seed, path] = message.match(/FUZZ_SEED=(\d+).*FUZZ_PATH=(\d+)/);
  vi.stubEnv("FUZZ_SEED", seed);
  vi.stubEnv("FUZZ_PATH", path);
  expect(failure()).toBe(message);
});

test("the right route is a shortest one, and a solver's own is shown beside it", () => {
  withoutDeadline();
  const message = complaint("every river within a span of 14", {
    depthFirst: true,
    findsFewestJumps: true,
    jumps: ({ jump }) => [jump + 1, jump, jump - 1],
  });
  expect(message).toContain(
    "by [0,1,3]\ncanCross gave true\nsolve gave { crossable: true, path: [0,1,2,3] }",
  );
});

test("the name in each check's replay command picks that check, and is safe in a shell", () => {
  for (const name of Object.keys(checksFor(auto))) {
    const [, pattern] = report(new Error(), name, "a.ts").message.match(/-t "([\w ,:.-]*)"$/);
    expect(name).toMatch(new RegExp(pattern));
  }
});

describe("the judge's rivers", () => {
  const short = [...trials("leetcode", true)];

  test.each(faults.filter(([why]) => /^(keys on|marks|never|allows|loses)/.test(why)))(
    "catch, even in a short run, a solver that %s",
    (_, __, fault) => {
      const { canCross } = faultySolver(fault);
      expect(short.some(({ stones, truth }) => canCross(stones) !== truth.crossable)).toBe(true);
    },
  );

  test("keep within their limits", () => {
    const full = Object.values(plainGroups("full"))
      .flat()
      .map(({ stones }) => stones);
    expect(full.filter((stones) => !isWithin("leetcode", stones))).toEqual(
      expect.arrayContaining([[0], [5, 6, 8], [-3, -2, 0, 3]]),
    );
    expect(full.flat().every((at) => (at | 0) === at)).toBe(true);
    expect(
      short.every(({ stones }) => stones[0] === 0 && stones.length > 1 && stones.length <= 2000),
    ).toBe(true);
  });
});

describe("a solver that declares honoursTimeout", () => {
  const failed = (solver) =>
    Object.values(timeouts).filter((check) => {
      try {
        check(solver);
        return false;
      } catch {
        return true;
      }
    }).length;
  const withSolve = (solve) => ({ ...auto, solve });

  test("fails if it reads the clock only at the start, starts again, or hurries", () => {
    const once = (stones, options) => auto.solve([0], options) && auto.solve(stones);
    const again = (stones, options) => {
      try {
        return auto.solve(stones, options);
      } catch {
        return auto.solve(stones, options);
      }
    };
    const hurried = (stones, options) => (options?.timeoutMs ? bfs : auto).solve(stones, options);
    expect([auto.solve, once, again, hurried].map(withSolve).map(failed)).toEqual([0, 1, 1, 1]);
  });
});

test("the suite rejects a solver that blames the wrong stone", () => {
  const canCross = (stones) => {
    try {
      return auto.canCross(stones);
    } catch (error) {
      throw Object.assign(error, { index: 0 });
    }
  };
  expect(() => checks.DUPLICATE({ ...auto, canCross })).toThrow("DUPLICATE");
});

test("the suite rejects a solver that guesses when memory is short", () => {
  const canCross = (stones, options) => options?.maxMemoryBytes < 100 || auto.canCross(stones);
  expect(() => checks["a memory limit never changes an answer"]({ ...auto, canCross })).toThrow(
    "with maxMemoryBytes at 1",
  );
});

test("a solver gets the checks of deadlines if it says that it honours them", () => {
  const has = (honoursTimeout) =>
    Object.keys(timeouts).map((name) => name in checksFor({ honoursTimeout }));
  expect([has(true).every(Boolean), has(undefined).some(Boolean)]).toEqual([true, false]);
});
