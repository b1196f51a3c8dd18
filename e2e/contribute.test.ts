import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeAll, describe, expect, test } from "vitest";
import { sandbox, sh } from "./sandbox.js";

const { repo } = await sandbox();

test("pnpm new-solver gives a strategy that passes the checks and is benchmarked", async () => {
  const name = "made-by-the-template-test";
  await sh(repo, `pnpm new-solver ${name}`);
  expect(await sh(repo, "git status --short")).toBe(`M pnpm-lock.yaml\n?? packages/${name}/`);
  await sh(
    repo,
    `pnpm install --frozen-lockfile && pnpm lint packages/${name} && pnpm test packages/${name}`,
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
  // The families have rivers on both sides of the length at which it falls back.
  await sh(repo, "pnpm test packages/my-idea -t family");
  const report = await sh(repo, "pnpm bench --solver my-idea --op solve --family comb --size 200");
  expect(report).toMatch(/my-idea +[\d.]+ [µm]s/);
});

describe("a draft", () => {
  const file = join(repo, "packages/draft/src/search.ts");
  const built = join(repo, "packages/draft/dist/index.js");
  let source = "";
  beforeAll(async () => {
    await sh(repo, "pnpm new-solver draft");
    source = readFileSync(file, "utf8");
  });
  afterEach(() => writeFileSync(file, source));
  const failureOf = (command) =>
    sh(repo, `NO_COLOR=1 ${command}`).then(expect.unreachable, ({ message }) => message);
  const BUILD = "pnpm -s bench --list --solver draft";

  test("with a wrong answer and an unused variable gets one failure, on one screen, and its replay", async () => {
    writeFileSync(
      file,
      `${source.replace("jump <= before + 1", "jump <= Math.min(before + 1, 4)")}const unused = 1;`,
    );
    const said = await failureOf("pnpm test packages/draft");
    expect(said.split("\n").length).toBeLessThan(36);
    expect(said).toMatch(/Tests +1 failed/);
    const answers =
      "River: [0,1,3,6,10,15]\nRight: crossable, by [0,1,3,6,10,15]\ncanCross gave false";
    expect(said).toContain(answers);
    const replayed = await failureOf(said.match(/^Replay: (.*)/m)[1]);
    expect(replayed).toContain(answers);
    expect(replayed).toMatch(/Test Files +1 failed \(1\)/);
  });

  test("that does not compile gets the compiler's message alone, and stops only what needs it", async () => {
    writeFileSync(file, `${source}const = 1;`);
    const said = await failureOf(BUILD);
    expect(said).toMatch(/^packages\/draft\/src\/search.ts\(\d+,\d+\): error TS/m);
    expect(said).not.toMatch(/^ +at |turbo|Tasks:|build-standalone/m);
    expect(existsSync(built)).toBe(false);
    await sh(repo, "pnpm bench --list --solver auto,bfs && pnpm test packages/bfs -t DUPLICATE");
    expect(await sh(repo, "pnpm -s solve --format bit 0,1")).toBe("1");
    expect(await failureOf("pnpm -s solve --solver draft 0,1")).toContain("draft/src/search.ts");
  });

  test.each([
    ["@frog-jump/bfs", "Cannot find module '@frog-jump/bfs'"],
    ["../../bfs/src/index.js", "imports packages/bfs/src/"],
    ["../outside.js", "imports packages/draft/outside.ts"],
  ])("may not import %s, for which turbo would not build it again", async (other, why) => {
    writeFileSync(join(repo, "packages/draft/outside.ts"), "export const solver = 1;");
    writeFileSync(file, `${source}export { solver } from "${other}";`);
    expect(await failureOf(BUILD)).toContain(why);
  });

  test("that is saved during its build is not kept under the hash that it had before", async () => {
    const manifest = join(repo, "packages/draft/package.json");
    const usual = readFileSync(manifest, "utf8");
    const savesOnce =
      "if rm once; then sed -i.old s/lastTriedFrom/edited/g src/search.ts; fi; node";
    writeFileSync(manifest, usual.replace('"build": "node', `"build": "${savesOnce}`));
    writeFileSync(join(repo, "packages/draft/once"), "");
    expect(await failureOf(BUILD)).toContain("search.ts was saved during the build");
    writeFileSync(file, source);
    await sh(repo, BUILD);
    expect(readFileSync(built, "utf8")).toContain("lastTriedFrom");
    // Now it comes from the cache.
    writeFileSync(join(built, "../deleted.js"), "");
    await sh(repo, BUILD);
    expect(existsSync(join(built, "../deleted.js"))).toBe(false);
  });
});

test("a change builds again only the packages that are made from it", async () => {
  async function hashes() {
    const { tasks } = JSON.parse(
      await sh(repo, "TURBO_TELEMETRY_DISABLED=1 pnpm exec turbo run build --dry=json"),
    );
    return tasks
      .filter(({ command }) => command.startsWith("node"))
      .map(({ directory, hash }) => `${directory} ${hash}`);
  }
  for (const [file, expected] of [
    ["scripts/choose-fragile.js", []],
    ["packages/conformance/src/show.ts", ["packages/conformance"]],
    [
      "packages/list-dp/src/sweep.ts",
      ["packages/auto", "packages/list-dp", "packages/my-idea", "packages/routes"],
    ],
  ]) {
    const before = await hashes();
    await sh(repo, `echo // >> ${file}`);
    const changed = (await hashes()).filter((task) => !before.includes(task));
    await sh(repo, `git checkout ${file}`);
    expect(changed.map((task) => task.split(" ")[0]).sort()).toEqual(expected);
  }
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
