import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { consult } from "../src/measure/referee.js";
import { ownMethods } from "../src/solvers.js";
import { workspace } from "./run.js";

const { folder, write } = workspace();
const ANSWERS = { yes: "true", aye: "true", no: "false", crash: "null.x" };
for (const [name, answer] of Object.entries(ANSWERS))
  write(`${name}.mjs`, `export const solver = { canCross: () => ${answer} };`);

test.each([
  ["yes aye no", true, 0],
  ["crash no", false, 0],
  ["no yes aye", true, 2],
  ["no yes", undefined, 1],
])("the referees %s settle on %s, with %d warnings", async (names, crossable, warnings) => {
  const warn = vi.spyOn(console, "error").mockReturnValue();
  onTestFinished(() => warn.mockRestore());
  const referees = names.split(" ").map((name) => ({ name, path: join(folder, `${name}.mjs`) }));
  expect((await consult([[0, 1]], "canCross", { timeout: 30 }, referees))?.[0].crossable).toBe(
    crossable,
  );
  expect(warn.mock.calls.flat()).toEqual(
    Array(warnings).fill(expect.stringMatching(/disagree on \[0,1\]: no says .*false.*true/)),
  );
});

test.each([
  ['import { seek } from "@frog-jump/toolkit";', ["canCross", "solve"]],
  ['import type { Solver } from "@frog-jump/bfs";', ["canCross", "solve"]],
  ['import { solve as borrowed } from "@frog-jump/bfs";', ["canCross"]],
  ['import {\n  canCross,\n  solve,\n} from "@frog-jump/bfs";', []],
  ['import { search } from "@frog-jump/bfs/internal";', []],
])("a strategy with %j is a referee for %j", (source, methods) => {
  mkdirSync(join(folder, "src"), { recursive: true });
  write("src/index.ts", source);
  expect(ownMethods(folder, ["bfs"])).toEqual(methods);
});
