import { describe, expect, test } from "vitest";
import { workspace } from "./run.js";

const { run, write } = workspace();
const judge = async (...args) => {
  const { status, stdout, stderr } = await run(["judge", ...args, "--format", "json"]);
  return { status, stderr, ...JSON.parse(stdout || "{}") };
};
/** A solution whose next jumps are these. */
const solution = (jumps = "k - 1, k, k + 1", more = "") => `
function canCross(stones) {
  ${more}
  const jumps = new Map(stones.map((at) => [at, new Set()]));
  jumps.get(stones[0]).add(0);
  for (const [at, own] of jumps) for (const k of own) for (const next of [${jumps}]) if (next > 0) jumps.get(at + next)?.add(next);
  return jumps.get(stones.at(-1)).size > 0;
}`;
const RIGHT = "k - 1, k, k + 1";
write("never-slows.js", solution("k, k + 1"));

describe.concurrent("frog-jump judge", () => {
  test("a right solution passes, whatever it prints or does to its argument", async () => {
    const file = write(
      "right.js",
      `let now = 0; ${solution(RIGHT, "performance.now = () => now; now += String(stones) === '0,1,3' ? 7 : 0.5; console.log(true); stones = stones.splice(0);")}`,
    );
    const { status, stdout } = await run(["judge", file]);
    expect(stdout).toMatch(
      /^Pass: right on all \d{4} rivers\.\nSlowest: a small river, 3 stones, in 7 ms\.\n$/,
    );
    expect(status).toBe(0);
  });

  test("a wrong one is shown a shortest river, and the right route", async () => {
    expect(await run("judge never-slows.js")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining(
        "expected true, got false\nRiver: [0,1,3,4]\nIt can be crossed, by the route [0,1,3,4]",
      ),
    });
  });

  test.each([
    [
      "allows-k-2.js",
      solution("k - 2, k - 1, k, k + 1"),
      { verdict: "wrong", expected: false, got: true, furthest: expect.any(Number) },
    ],
    [
      "undefined.js",
      solution(RIGHT, "if (stones.length === 2 && stones[1] === 1) return;"),
      { verdict: "wrong", stones: [0, 1], got: null },
    ],
    [
      "capped.js",
      solution(RIGHT, "if (stones.at(-1) - stones.at(-2) === 40) return false;"),
      { verdict: "wrong", stones: expect.toSatisfy(({ length }) => length < 60) },
    ],
    [
      "stateful.js",
      `const seen = new Set(); ${solution(RIGHT, "if (seen.has(stones.at(-1))) return false; seen.add(stones.at(-1));")}`,
      { detail: expect.stringContaining("between calls") },
    ],
    [
      "bad-path.mjs",
      `export ${solution()}; export const solve = (path) => canCross(path) ? { crossable: true, path: [] } : { crossable: false, furthest: 0 };`,
      { verdict: "wrong", detail: expect.stringContaining("the path starts") },
    ],
    [
      "throws.js",
      solution(RIGHT, "if (stones.length > 3) null.x;"),
      { verdict: "crash", detail: expect.stringMatching(/^line 3: /), stones: [0, 1, 2, 3] },
    ],
    [
      "hangs.js",
      solution(RIGHT, "while (stones.length === 3);"),
      { verdict: "timeout", stones: [0, 1, 2] },
    ],
  ])("%s fails", async (name, source, expected) => {
    expect(await judge(write(name, source), "--timeout", "2")).toMatchObject({
      status: 1,
      ...expected,
    });
  });

  test("--limits full finds what the usual limits leave out", async () => {
    const file = write("from-0.js", solution(RIGHT, "if (stones[0] !== 0) return false;"));
    expect(await judge(file, "--limits", "full")).toMatchObject({
      verdict: "wrong",
      stones: [5, 6],
    });
  });

  const reading = (body) =>
    `const lines = require("fs").readFileSync(0, "utf8").trim().split("\\n").map(JSON.parse); ${body}`;
  test.each([
    [
      "pass",
      `${solution()} ${reading("console.log('Hello'); for (const s of lines) console.log(+canCross(s));")}`,
      {},
    ],
    [
      "wrong",
      `${solution("k, k + 1")} ${reading("console.log(lines.map(canCross).join('\\r\\n'));")}`,
      { stones: [0, 1, 3, 4] },
    ],
    [
      "timeout",
      `${solution(RIGHT, 'while (String(stones) === "0,2");')} ${reading("console.log(lines.map(canCross).join('\\n'));")}`,
      { stones: [0, 2] },
    ],
    [
      "crash",
      `${solution()} ${reading("console.log(canCross(lines[0]));")}`,
      { detail: expect.stringContaining("alone, it answers") },
    ],
  ])("a command can get the verdict %s", async (verdict, source, more) => {
    const line = `"${process.execPath}" ${write(`${verdict}.cjs`, source)}`;
    expect(await judge("--command", line, "--timeout", "3")).toMatchObject({ verdict, ...more });
  });

  test.each([
    [[], "give one solution"],
    [["gone.py"], "there is no such file"],
    [[write("a.go", "")], "--command"],
    [[write("\x1b[2J.js", "let a;\nlet a;")], "\\u001b[2J.js:2"],
    [["--command", "no-such-program"], "no-such-program"],
    [["--command", "echo true; echo true"], "two answers"],
  ])("%j is exit 2", async (args, message) => {
    expect(await judge(...args)).toEqual({ status: 2, stderr: expect.stringContaining(message) });
  });

  test("a missing compiler is named", async () => {
    const { status, stderr } = await run(["judge", write("a.cpp", "")], "", { PATH: "" });
    expect([status, stderr]).toEqual([2, expect.stringContaining("c++ is not on the PATH")]);
  });
});

describe.concurrent("frog-jump generate", () => {
  test("prints a family as JSON", async () => {
    expect((await run("generate ramp --size 10")).stdout).toBe("[0,1,3,6,10,15,21,28,36,45]\n");
    expect(await run("generate gravel --size 99 --seed 2")).not.toEqual(
      await run("generate gravel --size 99"),
    );
  });

  test("prints tests that read back with their answers", async () => {
    const { stdout } = await run("generate --tests");
    const expected = stdout
      .trim()
      .split("\n")
      .map((line) => `${+JSON.parse(line).expected}\n`);
    expect(expected.length).toBeGreaterThan(2000);
    expect(await run("--check --format bit", stdout)).toEqual({
      status: 0,
      stdout: expected.join(""),
      stderr: "",
    });
  });

  test.each(["", "swamp --size 10", "ramp", "ramp --size 3", "ramp --tests"])(
    "%j is refused",
    async (args) => {
      expect(await run(`generate ${args}`)).toEqual({
        status: 2,
        stdout: "",
        stderr: expect.stringMatching(/^frog-jump: .*\n$/),
      });
    },
  );
});
