import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { solve } from "@frog-jump/bfs";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";

const root = join(import.meta.dirname, "..");

test("the levels of examples/game.js get harder, and its hints cross one on par", () => {
  const output = `${execFileSync(process.execPath, [join(root, "examples/game.js")])}`;
  const level = output
    .match(/Level: (.*)/)[1]
    .split(" ")
    .map(Number);
  const par = solve(level).path.length - 1;
  const chances = output
    .match(/Chances: (.*)/)[1]
    .split(" ")
    .map(Number);
  expect([1, ...chances]).toEqual([...new Set([1, ...chances])].sort((a, b) => b - a));
  expect(output).toContain(`Par: ${par} jumps`);
  expect(output.match(/^On /gm)).toHaveLength(par);
  expect(output).toContain(`Across, on ${level.at(-1)}`);
});

// Each is minified, and then run where there is only the language: no Buffer, DOM or Node.
test.each([
  ["auto", "canCross, solve", 45, "canCross([...Array(5000).keys()].map((at) => at + (at >> 2)))"],
  [
    "routes",
    "shortestRoute, countRoutes, usableStones, winningJumps, reachable",
    34,
    "shortestRoute([0, 1, 3]).length === 3",
  ],
  ["routes", "reachable", 12, "reachable([0, 1, 3]).length === 3"],
  ["rivers", "randomRiver", 12, "randomRiver(20).length === 20"],
])("from %s, %s take at most %d KB", (name, imports, kilobytes, check) => {
  const contents = `export { ${imports} } from "./packages/${name}/dist/index.js"`;
  const stdin = { contents, resolveDir: root };
  const bundle = (options) =>
    buildSync({ stdin, bundle: true, minify: true, write: false, ...options }).outputFiles[0];
  expect(bundle({ format: "esm" }).contents.length).toBeLessThanOrEqual(1000 * kilobytes);
  const { text } = bundle({ globalName: "library" });
  expect(runInNewContext(`${text}; const { ${imports} } = library; ${check}`, { atob })).toBe(true);
});
