import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { parseOptions } from "../src/options.js";

const root = join(import.meta.dirname, "../../..");
const command = join(root, "dist/frog-jump.js");
const ramp = (size) => Array.from({ length: size }, (_, k) => (k * (k + 1)) / 2).join("\n");

/** Runs as `pnpm solve` does when it is typed in the examples folder. */
function run(args, input = "") {
  const env = { ...process.env, npm_package_name: "frog-jump", INIT_CWD: join(root, "examples") };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [command, ...args.split(" ").filter(Boolean)],
    { input, env, encoding: "utf8" },
  );
  return { status, stdout, stderr };
}

test.each([
  ["0,1,3,5,6,8,12,17", "Crossable in 6 jumps.\nRoute: 0 1 3 5 8 12 17\nJumps: 1 2 2 3 4 5"],
  ["0 1 2 5", "Not crossable: the furthest stone in reach is 2, and the last is 5."],
  ["7", "Crossable: the frog starts on the last stone, 7."],
  ["-3,-2,0 --format json", '{"crossable":true,"path":[-3,-2,0]}'],
  ["-- --format json -3 -2 5", '{"crossable":false,"furthest":-2}'],
  ["--solver bfs --format json 0 1 2 3", '{"crossable":true,"path":[0,1,3]}'],
  ["--solver memo-dfs --format bit 0,2", "0"],
  ["--input stones.txt --format=bit --max-memory 1.5MiB", "1"],
  ["--version", "0.1.0"],
])("frog-jump %s", (args, output) => {
  expect(run(args)).toEqual({ status: 0, stdout: `${output}\n`, stderr: "" });
});

test.each([
  ["0,3,1", 2, "arguments: line 1, column 5: 1 comes after 3"],
  ["stones.txt", 2, "put --input before it"],
  ["--input missing.txt", 2, "missing.txt: there is no such file"],
  ["--input a --input b", 2, "one file at a time"],
  ["--input stones.txt 0,1", 2, "not both"],
  ["", 2, "standard input: there are no stones"],
  ["--solver dfs 0", 2, "bitset-dp, memo-dfs, bfs"],
  ["--fromat bit 0", 2, "unknown option --fromat; the options are --input, --solver, --format"],
  ["--max-memory lots 0", 2, "Use a positive size"],
  ["--max-memory 8 0,1,3", 3, "the limit is 8: raise --max-memory"],
])("frog-jump %s fails in one line", (args, status, message) => {
  const result = run(args);
  expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
  expect(result.stderr).toMatch(/^frog-jump: .*\n$/);
});

test("standard input is read, notes go to stderr, and a long route is shortened", () => {
  const { stdout, stderr } = run("", `position\n${ramp(100)}`);
  expect(stdout).toContain("Jumps: 1 2 3 4 5 6 7 8 ... 83 more ... 92 93 94 95 96 97 98 99\n");
  expect(stderr).toBe('frog-jump: standard input: skipped as a heading: "position" on line 1.\n');
});

test("a closed pipe is not an error", async () => {
  const child = spawn(process.execPath, [command, "--format", "json"]);
  child.stdout.destroy();
  child.stdin.end(ramp(50_000));
  expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual(["", [0, null]]);
});

test("with no input on a terminal, it shows the help", () => {
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  expect(() => parseOptions([], true)).toThrow(expect.objectContaining({ exitCode: 0 }));
  expect(write.mock.calls.join()).toContain("Usage: frog-jump");
});
