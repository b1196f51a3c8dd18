import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import {
  folder,
  GROUPS,
  judge,
  on,
  RIGHT,
  saying,
  solution,
  verdictOn,
  write,
} from "./solutions.js";

describe.concurrent("a file", () => {
  test("passes whatever it prints or does to its argument, and is raced where it is slowest", async () => {
    const slow =
      "now += stones.length === 90 ? 9000 : 16; console.log(true); stones = stones.splice(0);";
    const source = `let now = 0; performance.now = () => now; ${solution(RIGHT, slow)}`;
    expect(await verdictOn("right.js", source)).toMatchObject({
      verdict: "pass",
      groups: [{ rivers: 63 }, { rivers: 3 }],
      slowest: { ms: 9000 },
      peakBytes: expect.toSatisfy((bytes) => bytes > 2e7),
      lag: { trial: { family: "open" }, ms: 9000, isSlow: true },
    });
  });

  test.each([
    ["allows-k-2.js", solution("k - 2, k - 1, k, k + 1"), { verdict: "wrong", got: true }],
    [
      "counts.js",
      solution().replace("size > 0", "size"),
      { verdict: "wrong", got: 1, hint: saying("a count of routes") },
    ],
    [
      "stateful.js",
      `const seen = new Set(); ${solution(RIGHT, "if (seen.has(stones.at(-1))) return false; seen.add(stones.at(-1));")}`,
      { detail: saying("between calls") },
    ],
    [
      "example.js",
      `let known; ${solution(RIGHT, "if (known) return true; known = true;")}
      function main() { const answer = canCross([0, 1]); console.log(answer); }
      main();`,
      { detail: saying("between calls") },
    ],
    [
      "misspelt.js",
      "class Solution { check(s) {} cancross(s) { if (s) {} } }\nmodule.exports = function main() {};",
      {
        verdict: "unloadable",
        detail: expect.stringMatching(/found no canCross.* nearest name is cancross$/),
      },
    ],
    [
      "worn-out.js",
      `let calls = 0; ${solution(RIGHT, "if (++calls > 9) null.x;")}`,
      { verdict: "crash", detail: saying("between calls") },
    ],
    [
      "bad-path.mjs",
      `export ${solution()}; export const solve = (path) => canCross(path) ? { crossable: true, path: [] } : { crossable: false, furthest: 0 };`,
      { verdict: "wrong", detail: saying("the path starts") },
    ],
    [
      "throws.js",
      solution(RIGHT, "if (stones.length > 3) null.x;"),
      { verdict: "crash", detail: expect.stringMatching(/^line 3: /), ...on([0, 1, 2, 3]) },
    ],
    [
      "twice.js",
      "class Solution {}\n/*\nclass Solution {}\n*/\nclass Solution {}",
      { verdict: "unloadable", detail: saying("class Solution on lines 1 and 5: keep one") },
    ],
  ])("%s fails", async (name, source, expected) => {
    expect(await verdictOn(name, source)).toMatchObject(expected);
  });

  test.runIf(process.env.REQUIRE_TOOLCHAINS || spawnSync("python3", ["-V"]).status === 0)(
    "of Python that calls its own solution as it loads is told that it keeps something",
    async () => {
      const source = `seen = []
def canCross(stones):
    seen.append(stones)
    return len(seen) > 1 or stones[1] == 1
answer = canCross([0, 1])
print(answer)`;
      expect((await verdictOn("example.py", source)).detail).toContain("between calls");
    },
  );

  test("keeps the groups that it passed, and its failure is shrunk", async () => {
    const verdict = await verdictOn(
      "cap.js",
      solution(RIGHT, "if (stones.length > 20) return false;"),
    );
    expect([verdict.score, verdict.trial.stones.length]).toEqual([0.5, 21]);
  });

  test.each(["while (true);", "for (;;) console.log('x'.repeat(1e6));"])(
    "that does %s times out, and is told the usual cause",
    async (loop) => {
      const rules = { groups: GROUPS.slice(0, 1), timeout: 0.5 };
      expect(await verdictOn(`${loop.length}.js`, solution(RIGHT, loop), rules)).toMatchObject({
        verdict: "timeout",
        hint: saying("no memo"),
      });
    },
  );

  test("has no more than the time for a solution", async () => {
    expect(await verdictOn("late.js", solution(), { seconds: 0 })).toMatchObject({
      verdict: "timeout",
      detail: saying("ran out after 0 of 66 rivers"),
    });
  });
});

const reading = (body) =>
  `const lines = require("fs").readFileSync(0, "utf8").trim().split("\\n").map(JSON.parse); ${body}`;
const ALL = reading("console.log(lines.map(canCross).join('\\r\\n'));");

test.concurrent.each([
  [
    "pass",
    solution() + reading("console.log('Hello'); for (const s of lines) console.log(+canCross(s));"),
    { lag: undefined },
  ],
  [
    "pass",
    solution() +
      reading("for (const s of lines) console.log('\\x1b[33m' + canCross(s) + '\\x1b[39m');"),
    { score: 1 },
  ],
  ["wrong", solution("k, k + 1") + ALL, on([0, 1, 3, 4])],
  ["timeout", solution(RIGHT, 'while (String(stones) === "0,2");') + ALL, on([0, 2])],
  ["timeout", "for (;;) try { require('fs').writeSync(1, 'x'.repeat(1e6)); } catch {}", on([0, 1])],
  [
    "crash",
    solution() + reading("console.log(canCross(lines[0]));"),
    { detail: saying("alone, it answers") },
  ],
])("a command can get the verdict %s", async (verdict, source, more) => {
  const line = `"${process.execPath}" ${write(`${verdict}-${source.length}.cjs`, source)}`;
  const rules = {
    groups: GROUPS.slice(0, 1),
    shrinks: false,
    timeout: verdict === "timeout" ? 1 : 60,
  };
  expect(await judge(rules).command(line, folder)).toMatchObject({ verdict, ...more });
});

test("a fault that is not the solution's is never its verdict", async () => {
  const sources = () => {
    throw new RangeError("of our own");
  };
  await expect(judge().file(sources)).rejects.toMatchObject({
    exitStatus: 2,
    message: saying("of our own"),
  });
});
