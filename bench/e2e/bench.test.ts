import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  copyFileSync,
  existsSync,
  linkSync,
  mkdirSync,
  openSync,
  readdirSync,
  symlinkSync,
} from "node:fs";
import { join } from "node:path";
import { families } from "@frog-jump/rivers";
import { describe, expect, test, vi } from "vitest";
import { FAKE_CLOCK, workspace } from "./run.js";

const { folder, write, read, start, run: bench, solution } = workspace("main.js");
const cells = (name) => JSON.parse(read(name)).cells;
const statuses = (name) =>
  cells(name).flatMap(({ solver, status }) =>
    solver === "recursive" ? [] : `${solver} ${status}`,
  );

const MAIN = join(import.meta.dirname, "../dist/main.js");
const SAVED = join(import.meta.dirname, "../test/results-format-2.json");
copyFileSync(SAVED, join(folder, "copy.json"));
write("river.csv", "position\r\n0\r\n1\r\n2\r\n5\r\n");
write("unsorted.txt", "0 3 1");
write("future.json", '{ "formatVersion": 99 }');
write("empty.json", "{}");
write("nothing.js", 'export const frog = "ribbit";');
symlinkSync("river.csv", join(folder, "soft"));
linkSync(join(folder, "river.csv"), join(folder, "hard"));
symlinkSync("unborn", join(folder, "dangling"));
symlinkSync(".", join(folder, "here"));

describe.concurrent("pnpm bench", () => {
  test("a user's rivers are measured, saved, and rendered again", async () => {
    write("río.txt", "[0,1,2,5]\n[0,1]");
    const run = await bench(
      "-- --input río.txt --solver bfs --op solve --rounds 3 --json a.json --markdown a.md --plot a.svg",
    );
    expect(run).toMatchObject({ status: 0, stderr: expect.stringContaining("on río.txt #2 2") });
    expect(statuses("a.json")).toEqual(["bfs ok", "map-of-sets ok", "bfs ok", "map-of-sets ok"]);
    expect(JSON.parse(read("a.json"))).toMatchObject({ formatVersion: 2, node: process.version });
    for (const { roundsMs, medianMs } of cells("a.json")) {
      expect(roundsMs.length).toBeGreaterThanOrEqual(3);
      expect(roundsMs.filter((ms) => ms < medianMs)).toHaveLength(roundsMs.length >> 1);
    }

    const again = await bench(
      "--from a.json --compare a.json --json b.json --markdown b.md --plot b.svg",
    );
    expect(again.stdout).toContain(run.stdout);
    expect(again.stdout).toContain("no change in 6 of 6 cells");
    for (const kind of ["json", "md", "svg"]) expect(read(`b.${kind}`)).toBe(read(`a.${kind}`));
    expect((await bench("--compare a.json")).stderr).toContain("timed --op solve");
  });

  test.each([1, 2])("format %d is saved again with every field", async (format) => {
    const fixture = join(import.meta.dirname, `../test/results-format-${format}.json`);
    await bench(`--from ${fixture} --json ${format}.json`);
    expect(JSON.parse(read(`${format}.json`))).toEqual((await import(fixture)).default);
  });

  test("a solution that fails the judge is not timed, and an existing file is spared", async () => {
    write("c.json", "precious");
    solution("sly.js", 'if (String(stones) === "0,1,3,4") return false');
    const { status, stdout } = await bench("--input river.csv --solver sly.js --json c.json");
    expect([status, read("c.json")]).toEqual([1, "precious"]);
    expect(stdout).toMatch(/UNQUALIFIED.*sly.js did not qualify.*\[0,1,3,4\]/s);
    expect(stdout).not.toContain("wrong on");
    expect(statuses("c.failed-1.json")).toEqual(["sly.js wrong", "map-of-sets ok"]);
  });

  test("every call gets a new array, and is checked", async () => {
    solution(
      "cache.js",
      "if (seen.has(stones)) return false; seen.add(stones); stones = stones.splice(0)",
      "const seen = new WeakSet();",
    );
    solution("fickle.js", "if (ours && calls++ === 3) return false");
    solution("greedy.js", "if (ours) new Uint8Array(40 * 2 ** 20).fill(1)");
    solution("big.js", "if (stones.length > 2000) throw new Error('too long')");
    const { status } = await bench(
      "--family open --size 777 --solver cache.js,fickle.js,greedy.js --json d.json",
    );
    expect([status, ...statuses("d.json")]).toEqual([
      1,
      "cache.js ok",
      "fickle.js wrong",
      "greedy.js ok",
      "map-of-sets ok",
    ]);
    expect(Math.abs(cells("d.json")[2].peakBytes / 2 ** 20 - 40)).toBeLessThan(8);
    expect(await bench("--family ramp --size 2001 --solver big.js")).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/crash on ramp 2001: line 2: too long .*beyond the leetcode/),
    });
  });

  test.each(["--family gravel --size 777", "--family random --size 777", "--input long.txt"])(
    "with %s, a file that keeps its answers is not ranked, and one that does not is",
    async (rivers) => {
      const name = rivers.split(" ")[1];
      write("long.txt", `${[...Array(777).keys()]}`);
      const hit = "const key = String(stones); spend(known.has(key) ? 0.01 : 1); known.add(key)";
      solution(`keeps-${name}.js`, hit, `${FAKE_CLOCK} const known = new Set();`);
      solution(`plain-${name}.js`, "spend(1)", FAKE_CLOCK);
      const { status, stdout } = await bench(
        `${rivers} --solver keeps-${name}.js,plain-${name}.js`,
      );
      expect(status).toBe(0);
      expect(stdout.replaceAll("\n", " ")).toMatch(
        /keeps its answers between calls.* 100× as long.*Pick plain-/,
      );
    },
  );

  test("a set is shown before the next is measured, and a final decides between close solvers", async () => {
    solution("hare.js", "spend(1)", FAKE_CLOCK);
    solution("tortoise.js", "spend(2)", FAKE_CLOCK);
    const line = "--family open --size 10,20 --solver hare.js,tortoise.js --json k.json";
    // Both streams go to one file, which keeps their order.
    const log = openSync(join(folder, "k.log"), "w");
    await once(
      spawn(process.execPath, [MAIN, ...line.split(" ")], {
        cwd: folder,
        env: { PATH: process.env.PATH },
        stdio: [0, log, log],
      }),
      "exit",
    );
    expect(read("k.log")).toMatch(
      /open 10: Pick hare.js, 2× .*Round 1, 2\/2.*open 20: Pick hare.js/s,
    );
    expect(
      cells("k.json")
        .slice(0, 3)
        .map(({ finalMs }) => finalMs),
    ).toEqual([[1, 1, 1], [2, 2, 2], undefined]);
  });

  test("a time is one call's, and a digest is of the stones that the seed gives", async () => {
    solution("steady.js", "spend(0.25)", FAKE_CLOCK);
    write("seed-2.txt", `${families.find(({ name }) => name === "gravel").generate(99, 2)}`);
    await bench(
      "--family gravel,open --size 99 --seed 2 --input seed-2.txt --solver steady.js --json f.json",
    );
    const [gravel, open, file] = cells("f.json").filter(({ solver }) => solver === "steady.js");
    expect(gravel).toMatchObject({ medianMs: 0.25, digest: file.digest });
    expect(open.digest).not.toBe(gravel.digest);
  });

  test("a random batch is timed for one river, and every answer in it is checked", async () => {
    solution("even.js", "spend(calls++ ? 0.25 : 7)", FAKE_CLOCK);
    solution("late.js", "if (ours && calls++ === 100) return !right.canCross(stones)");
    await bench("--family random --size 777 --solver even.js,late.js --json r.json");
    expect(statuses("r.json")).toEqual(["even.js ok", "late.js wrong", "map-of-sets ok"]);
    expect(cells("r.json")[0]).toMatchObject({ medianMs: 0.25, firstMs: 7, size: 777, batch: 133 });
    expect(cells("r.json").map(({ loadMs }) => loadMs > 0)).toEqual([false, false, true, true]);
    expect(cells("r.json")[2]).toMatchObject({ solver: "recursive", status: "ok" });
  });

  test("--batch makes a file one cell, and checks every answer in it", async () => {
    write("levels.jsonl", `[0,1,2,5]\n[0,1]\n[${[...Array(777).keys()]}]\n`);
    solution("last.js", "if (ours) return false");
    const { stdout } = await bench(
      "--input levels.jsonl --batch --solver bfs,last.js --json h.json",
    );
    expect(statuses("h.json")).toEqual(["bfs ok", "last.js wrong", "map-of-sets ok"]);
    expect(cells("h.json")[0]).toMatchObject({ river: "levels.jsonl", size: 261, batch: 3 });
    expect(stdout).toContain("levels.jsonl: 2 of 3 rivers can be crossed.");
  });

  test("a long run says so at the start, and suggests --batch", async () => {
    write("many.jsonl", "[0,1]\n".repeat(200));
    const { child, result } = start("--input many.jsonl");
    child.stderr.once("data", () => child.kill("SIGINT"));
    expect((await result).stderr).toMatch(/^bench: this will take about \d+ minutes.* --batch/);
  });

  test("a family that a gap settles is marked", async () => {
    await bench("--family comb,open --size 50 --solver map-of-sets --rounds 1 --json i.json");
    expect(cells("i.json").map(({ shortcut }) => shortcut)).toEqual([
      true,
      true,
      undefined,
      undefined,
    ]);
  });

  test("saved results are filtered, and keep the textbook", async () => {
    await bench(`--from ${SAVED} --size 1k --solver bitset-dp --family dead-end --json j.json`);
    expect(cells("j.json").map(({ solver, size }) => `${solver} ${size}`)).toEqual([
      "bitset-dp 1000",
      "map-of-sets 1000",
    ]);
  });

  test("every file that cannot be loaded is named", async () => {
    expect(await bench("--solver gone.js,bfs,nothing.js")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/--solver gone.js: .*\n--solver nothing.js: .*\n$/),
    });
  });

  test("a path is checked on later calls too", async () => {
    const solve =
      "export const solve = (s) => s.length === 777 && calls++ === 3 ? { crossable: true, path: [0, 776] } : right.solve(s);";
    solution("leap.js", "", solve);
    const { status, stdout } = await bench("--family open --size 777 --solver leap.js --op solve");
    expect([status, stdout]).toEqual([1, expect.stringContaining("jump 1 is 776 long")]);
  });

  test("larger sizes are skipped after a time-out, and Ctrl-C reports what was measured", async () => {
    write("hang.js", "export function canCross() { while (true); }");
    const { child, result } = start(
      "--family open --size 0.3k,0.2k,100 --solver hang.js --timeout 0.5 --rounds 3 --json e.json",
    );
    child.stderr.on("data", (data) => `${data}`.includes("3/3") && child.kill("SIGINT"));
    expect(await result).toMatchObject({
      status: 130,
      stdout: expect.stringMatching(/did not finish qualifying.*Interrupted/s),
    });
    expect(JSON.parse(read("e.json")).unfinished).toEqual([{ river: "open", size: 300 }]);
    expect(statuses("e.json").slice(0, 4)).toEqual([
      "hang.js timeout",
      "map-of-sets ok",
      "hang.js skipped",
      "map-of-sets ok",
    ]);
  });

  test.each(["SIGINT", "SIGKILL"])("%s leaves no child behind", async (signal) => {
    const pid = join(folder, `${signal}.pid`);
    solution(
      `${signal}.js`,
      `writeFileSync(${JSON.stringify(pid)}, String(process.pid)); while (true);`,
      'import { writeFileSync } from "node:fs";',
    );
    const { child, result } = start(`--family open --size 100 --solver ${signal}.js`);
    await vi.waitUntil(() => existsSync(pid) && read(`${signal}.pid`), { timeout: 30_000 });
    child.kill(signal);
    expect((await result).status).toBe(signal === "SIGINT" ? 130 : null);
    await vi.waitFor(
      () => expect(() => process.kill(Number(read(`${signal}.pid`)), 0)).toThrow("ESRCH"),
      20_000,
    );
  });

  test("SIGKILL leaves no temporary folder, and a missing TMPDIR is named", async () => {
    const TMPDIR = join(folder, "tmp");
    write("a.cpp", "");
    expect(await bench("--solver a.cpp", { TMPDIR })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("check TMPDIR"),
    });
    mkdirSync(join(TMPDIR, "bin"), { recursive: true });
    write("tmp/bin/c++", "#!/bin/sh\nkill -KILL $PPID\n");
    chmodSync(join(TMPDIR, "bin/c++"), 0o755);
    expect((await bench("--solver a.cpp", { TMPDIR, PATH: join(TMPDIR, "bin") })).status).toBe(
      null,
    );
    await vi.waitFor(() => expect(readdirSync(TMPDIR)).toEqual(["bin"]), 20_000);
  });

  test.each([
    ["--sovler bfs", "Did you mean --solver?"],
    ["--solver dfs", "memo-dfs"],
    ["--solver ./gone.js", "no such file"],
    ["--solver river.csv/a.js", "no such file"],
    ["--solver nothing.js --size 10", "found no canCross"],
    ["--family \x1bswamp", '"\\u001bswamp"; use open, dead-end, gravel'],
    ["--op fly", "can-cross, solve"],
    ["--rounds 0", "from 1 to 999"],
    ["--size 5", "Use 10 to 10000000"],
    ["--family random --size 200k", "at most 100000 stones"],
    ["--input unsorted.txt", "unsorted.txt: line 1, column 5"],
    ["--json no/such.json", "there is no folder"],
    ["--plot .", "not a plain file"],
    ...["river.csv", "soft", "hard", "here/river.csv"].map((name) => [
      `--input river.csv --markdown ${name}`,
      "uses that file",
    ]),
    ["--json unborn --plot dangling", "uses that file"],
    ["--from future.json", "needs a newer frog-jump"],
    ["--compare empty.json", "not benchmark results"],
    ["--from empty.json --seed 2", "cannot be used with"],
    [`--from ${SAVED} --size 77`, "has only 100, 1000"],
    [`--from ${SAVED} --solver list-dp`, "has only bitset-dp"],
    ["--from copy.json --size 100 --json copy.json", "uses that file"],
    ["--batch", "goes with --input"],
    ["--against no-such-ref", "git knows no such commit"],
  ])("%j is refused in one line", async (line, message) => {
    const { status, stdout, stderr } = await bench(line);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(/(^|\n)bench: .*\n$/);
    expect(stderr).toContain(message);
  });

  test("--rounds sets the least number of rounds", async () => {
    await bench("--family open --size 10 --solver bfs --rounds 9 --json g.json");
    expect(cells("g.json").map(({ roundsMs }) => roundsMs.length)).toEqual([9, 9, 9]);
  });

  test.runIf(existsSync("/dev/full"))(
    "a report that cannot be written is an error, and a closed pipe is not",
    async () => {
      const stdio = ["ignore", openSync("/dev/full", "w"), "pipe"];
      const { status, stderr } = spawnSync(process.execPath, [MAIN, "--list"], { stdio });
      expect([status, `${stderr}`]).toEqual([
        2,
        expect.stringMatching(/^bench: cannot write .*\n$/),
      ]);
      const child = spawn(process.execPath, [MAIN, "--list"]);
      child.stdout.destroy();
      expect(await once(child, "exit")).toEqual([0, null]);
    },
  );

  test("--list shows the workspace's strategies and the families", async () => {
    expect((await bench("--list")).stdout).toMatch(/bitset-dp\/portable.*map-of-sets.*sieve/s);
  });
});
