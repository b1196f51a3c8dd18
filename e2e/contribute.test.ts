import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sandbox, sh } from "./sandbox.js";

const { repo } = await sandbox();

/** The packages that export a solver, but for which vitest collects no conformance suite. */
async function unchecked() {
  const tests = await sh(repo, "pnpm exec vitest list conformance.test");
  return readdirSync(join(repo, "packages")).filter((name) => {
    const index = join(repo, "packages", name, "src/index.ts");
    if (
      !existsSync(index) ||
      !/export (const |\{[^}]*\b)solver\b/.test(readFileSync(index, "utf8"))
    )
      return false;
    return !new RegExp(` packages/${name}/.* > conformance of ${name} > `, "m").test(tests);
  });
}

test("pnpm new-solver gives a strategy that passes the checks and is benchmarked", async () => {
  const name = "made-by-the-template-test";
  await sh(repo, `pnpm new-solver ${name}`);
  expect(await sh(repo, "git status --short")).toBe(`M pnpm-lock.yaml\n?? packages/${name}/`);
  await sh(
    repo,
    `pnpm install --frozen-lockfile && pnpm lint && pnpm typecheck && pnpm test packages/${name}`,
  );
  await sh(repo, `pnpm bench --solver ${name} --family gravel --size 100 --json ../results.json`);
  const { cells } = JSON.parse(readFileSync(join(repo, "../results.json"), "utf8"));
  expect(cells[0]).toMatchObject({ solver: name, status: "ok" });
  expect(await sh(repo, `pnpm -s solve --solver ${name} --format bit 0,1`)).toBe("1");
  await expect(sh(repo, `pnpm bench --against HEAD --solver ${name}`)).rejects.toThrow(
    /that commit has no .*: commit it first/,
  );
});

test("a strategy can fall back on auto, in the steps that CONTRIBUTING gives", async () => {
  const guide = readFileSync(join(repo, "CONTRIBUTING.md"), "utf8").split("### If it does only")[1];
  const [[, command], [, code]] = guide.matchAll(/```\w+\n(.*?)```/gs);
  await sh(repo, `pnpm new-solver my-idea && ${command}`);
  const file = join(repo, "packages/my-idea/src/index.ts");
  const replaced = /export const canCross\b.*export const solve\b.*?;\n/s;
  writeFileSync(file, code + readFileSync(file, "utf8").replace(replaced, ""));
  await sh(repo, "pnpm typecheck && pnpm test packages/my-idea");
  const report = await sh(repo, "pnpm bench --solver my-idea --op solve --family comb --size 200");
  expect(report).toMatch(/my-idea +[\d.]+ [µm]s/);
});

test("--against races the working tree against a commit, and leaves the tree alone", async () => {
  const file = join(repo, "packages/bfs/src/index.ts");
  const source = readFileSync(file, "utf8");
  const again = "for (let times = 0; times < 9; times++) solve(stones);\n  const river =";
  writeFileSync(file, source.replace("const river =", again));
  const state = "git symbolic-ref HEAD && git status --short && git diff";
  const before = await sh(repo, state);
  // As in a hook, where git has been told which repository to act on.
  const hook = `GIT_DIR=${repo}/.git GIT_INDEX_FILE=${repo}/.git/index`;
  const report = await sh(
    repo,
    `${hook} pnpm bench --against HEAD --solver bfs --family gravel --size 300`,
  );
  expect(report).toMatch(/gravel 300 +bfs .* slower/);
  expect(await sh(repo, state)).toBe(before);
  const second = "pnpm bench --against HEAD --solver bfs --family open --size 10 --rounds 1 2>&1";
  expect(await sh(repo, second)).not.toContain("Building HEAD");
  writeFileSync(file, source);
});

test.each([
  ["bfs", "is taken"],
  ["runner", "is taken"],
  ["tools", "is taken"],
  ["map-of-sets", "is taken"],
  ["../up", "will not do"],
  ["My_Solver", "will not do"],
  ["", "give one name"],
])("the name %j is refused, and nothing changes", async (name, message) => {
  const before = await sh(repo, "git status --short && git diff");
  await expect(sh(repo, `pnpm new-solver ${name}`)).rejects.toThrow(message);
  expect(await sh(repo, "git status --short && git diff")).toBe(before);
});

test("every strategy runs the conformance suite", async () => {
  expect(await unchecked()).toEqual([]);
  writeFileSync(
    join(repo, "packages/bfs/test/conformance.test.ts"),
    'import { test } from "vitest"; test("x", () => {});',
  );
  expect(await unchecked()).toEqual(["bfs"]);
});
