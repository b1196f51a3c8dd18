import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, expect, test, vi } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "frog-jump-"));
afterAll(() => rmSync(folder, { recursive: true }));
const write = (name, content) => writeFileSync(join(folder, name), content);
const read = (name) => readFileSync(join(folder, name), "utf8");
const statuses = (name) =>
  JSON.parse(read(name)).cells.map(({ solver, status }) => `${solver} ${status}`);

/** Starts as `pnpm bench` does when typed in `folder`. `@name` is a module in ./solvers. */
function start(line) {
  const args = line
    .split(" ")
    .map((arg) => arg.replaceAll("@", join(import.meta.dirname, "solvers/")));
  const env = {
    ...process.env,
    npm_package_name: "frog-jump",
    INIT_CWD: folder,
    PID_FILE: join(folder, "pid"),
  };
  const child = spawn(process.execPath, [join(import.meta.dirname, "../dist/main.js"), ...args], {
    env,
  });
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return {
    child,
    result: ended.then(([stdout, stderr, [status]]) => ({ stdout, stderr, status })),
  };
}
const bench = (line) => start(line).result;

write("river.csv", "position\r\n0\r\n1\r\n2\r\n5\r\n");
write("unsorted.txt", "0 3 1");
write("future.json", '{ "formatVersion": 99 }');
write("empty.json", "{}");

test("a user's file is measured, saved, and rendered again", async () => {
  const run = await bench(
    "-- --input river.csv --solver bfs --op solve --json a.json --markdown a.md --plot a.svg",
  );
  expect(run).toMatchObject({ status: 0, stderr: expect.stringContaining("bfs on river.csv 4") });
  expect(statuses("a.json")).toEqual(["bfs ok", "map-of-sets ok"]);
  expect(JSON.parse(read("a.json"))).toMatchObject({
    formatVersion: 1,
    node: process.version,
    seed: 1,
  });

  const again = await bench(
    "--from a.json --compare a.json --json b.json --markdown b.md --plot b.svg",
  );
  expect(again.stdout).toContain(run.stdout);
  expect(again.stdout).toContain("no change in 2 of 2 cells");
  for (const kind of ["json", "md", "svg"]) expect(read(`b.${kind}`)).toBe(read(`a.${kind}`));
  expect((await bench("--compare a.json")).stderr).toContain("timed --op solve");
});

test("a wrong answer on a user's file fails the run, and spares an existing file", async () => {
  write("c.json", "precious");
  const { status, stdout } = await bench("--input river.csv --solver @leap.js --json c.json");
  expect([status, read("c.json")]).toEqual([1, "precious"]);
  expect(stdout).toContain("WRONG");
  expect(statuses("c.failed-1.json")).toEqual(["leap.js wrong", "map-of-sets ok"]);
});

test("larger sizes are skipped after a time-out, and Ctrl-C reports what was measured", async () => {
  const { child, result } = start(
    "--family open --size 0.2k,100 --solver @hang.js --timeout 0.3 --json d.json",
  );
  child.stderr.on("data", (data) => `${data}`.includes("Round 2") && child.kill("SIGINT"));
  expect(await result).toMatchObject({
    status: 130,
    stdout: expect.stringContaining("Interrupted"),
  });
  expect(statuses("d.json")).toEqual([
    "hang.js timeout",
    "map-of-sets ok",
    "hang.js skipped",
    "map-of-sets ok",
  ]);
});

test("Ctrl-C leaves no child behind", async () => {
  const { child, result } = start("--family open --size 100 --solver @announce.js --plot e.svg");
  await vi.waitUntil(() => existsSync(join(folder, "pid")) && read("pid"), 20_000);
  child.kill("SIGINT");
  expect((await result).status).toBe(130);
  expect(() => process.kill(Number(read("pid")), 0)).toThrow("ESRCH");
});

test.each([
  ["--sovler bfs", "use --solver, --family, --size"],
  ["--solver dfs", "memo-dfs"],
  ["--solver ./gone.js", "no such file"],
  ["--solver @nothing.js --size 10", "must export a solver"],
  ["--family swamp", "use open, dead-end, gravel"],
  ["--op fly", "can-cross, solve"],
  ["--size 5", "Use 10 to 10000000"],
  ["--input unsorted.txt", "unsorted.txt: line 1, column 5"],
  ["--json no/such.json", "there is no folder"],
  ["--plot .", "not a plain file"],
  ["--input river.csv --markdown river.csv", "uses that file"],
  ["--from future.json", "needs a newer frog-jump"],
  ["--compare empty.json", "not benchmark results"],
  ["--from empty.json --size 100", "cannot be used with"],
])("%s is refused in one line", async (line, message) => {
  const { status, stdout, stderr } = await bench(line);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^(Round.*\n)?bench: .*\n$/);
  expect(stderr).toContain(message);
});

test("--list shows the workspace's strategies and the families", async () => {
  expect((await bench("--list")).stdout).toMatch(/bitset-dp.*map-of-sets.*lattice/s);
});
