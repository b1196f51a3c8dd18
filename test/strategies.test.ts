// What our own strategies promise, beyond what the conformance suite asks of any.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { solver as bfs } from "@frog-jump/bfs";
import { solve as bitsetDp } from "@frog-jump/bitset-dp";
import { watch } from "@frog-jump/conformance/watch";
import { solver as listDp } from "@frog-jump/list-dp";
import { solver as memoDfs } from "@frog-jump/memo-dfs";
import { families } from "@frog-jump/rivers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ourStrategies, published, ROOT } from "./workspace.js";

const engines = ourStrategies.flatMap(({ name, manifest }) =>
  Object.values(manifest.publishConfig.exports).map((entry) => `${name}/${entry.default}`),
);

describe.each(engines)("%s", (engine) => {
  const checks = {
    "reports a stone at -0 as 0"({ solve }) {
      expect(solve([-0])).toEqual({ crossable: true, path: [0] });
      expect(solve([-0, 1])).toEqual({ crossable: true, path: [0, 1] });
      expect(solve([-1, -0])).toEqual({ crossable: true, path: [-1, 0] });
      expect(solve([-1, -0, 2])).toEqual({ crossable: true, path: [-1, 0, 2] });
      expect(solve([-0, 5])).toEqual({ crossable: false, furthest: 0 });
      expect(solve([-1, -0, 5])).toEqual({ crossable: false, furthest: 0 });
    },

    "answers or throws MEMORY_LIMIT, at any limit"(solver) {
      for (const [name, size] of [
        ["ramp", 70_000],
        ["lattice", 9000],
        ["needle", 5000],
      ]) {
        const { generate, crossable } = families.find((family) => family.name === name);
        const stones = generate(size, 1);
        for (const ask of [solver.canCross, (...args) => solver.solve(...args).crossable]) {
          const answers = [];
          for (let maxMemoryBytes = 2 ** 9; maxMemoryBytes < 2 ** 25; maxMemoryBytes *= 2) {
            try {
              answers.push(ask(stones, { maxMemoryBytes }));
            } catch (error) {
              answers.push(error.code ?? error);
            }
          }
          expect(answers.join(" ")).toMatch(new RegExp(`^(MEMORY_LIMIT )*(${crossable} ?)+$`));
        }
      }
    },
  };
  test.each(Object.keys(checks))("%s", async (name) =>
    watch(checks[name], (await import(`${ROOT}/packages/${engine}`)).solver),
  );
});

test.each(families)("list-dp finds the path that bitset-dp does, on $name", ({ generate }) => {
  const river = generate(9000, 1);
  const { furthest = Infinity } = bitsetDp(river);
  const stones = river.filter((at) => at <= furthest);
  watch(({ solve }) => expect(solve(stones)).toEqual(bitsetDp(stones)), listDp);
});

// On the suite's thin river, their growing table reads the clock for them.
test.each([bfs, memoDfs])("$name reads the clock on dense ground too", ({ canCross }) => {
  let readings = 0;
  onTestFinished(vi.spyOn(performance, "now").mockImplementation(() => readings++).mockRestore);
  const stones = families[1].generate(40_000, 1);
  expect(() => canCross(stones, { timeoutMs: 30 })).toThrow("timeoutMs");
});

test("every package that exports a solver runs the conformance suite", () => {
  const read = (folder, file) => readFileSync(join(folder, file), "utf8");
  const solvers = published.filter(({ folder }) =>
    /export (const |\{[^}]*\b)solver\b/.test(read(folder, "src/index.ts")),
  );
  expect(solvers).toEqual(expect.arrayContaining(ourStrategies));
  for (const { folder } of solvers)
    expect(read(folder, "test/conformance.test.ts")).toMatch(/^conformance\(solver\)/m);
});
