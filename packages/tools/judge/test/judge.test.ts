import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { oracle, rampTo, smallRivers } from "@frog-jump/oracle";
import { Sandbox } from "@frog-jump/runner";
import { afterAll, describe, expect, test } from "vitest";
import { alone, groupOf, Judge, scoreOf } from "../src/index.js";

const folder = mkdtempSync(join(tmpdir(), "frog-jump-"));
afterAll(() => rmSync(folder, { recursive: true }));
const sandbox = await Sandbox.open().catch(() => undefined);

const trial = (stones, family) => ({ name: "a river", stones, truth: oracle(stones), family });
const open = (size) => [...Array(size).keys()];
const GROUPS = [
  groupOf(
    "small",
    smallRivers(6)
      .slice(1)
      .map((stones) => trial(stones)),
  ),
  groupOf("long", [trial(rampTo(40), "ramp"), trial(open(90), "open"), trial([...rampTo(5), 18])]),
];
const judge = (rules) =>
  new Judge({ groups: GROUPS, seconds: Infinity, timeout: 60, shrinks: true, sandbox, ...rules });

function write(name, source) {
  writeFileSync(join(folder, name), source);
  return join(folder, name);
}
const verdictOn = (name, source, rules) => judge(rules).file(alone(write(name, source)).sources);

const RIGHT = "k - 1, k, k + 1";
/** A solution whose next jumps are these. */
const solution = (jumps = RIGHT, more = "") => `
function canCross(stones) {
  ${more}
  const jumps = new Map(stones.map((at) => [at, new Set()]));
  jumps.get(stones[0]).add(0);
  for (const [at, own] of jumps) for (const k of own) for (const next of [${jumps}]) if (next > 0) jumps.get(at + next)?.add(next);
  return jumps.get(stones.at(-1)).size > 0;
}`;
const saying = (words) => expect.stringContaining(words);
const on = (stones) => ({ trial: { stones } });

describe.concurrent("a file", () => {
  test("passes whatever it prints or does to its argument, and is raced where it is slowest", async () => {
    const slow =
      "performance.now = () => now; now += stones.length === 90 ? 9000 : 16; console.log(true); stones = stones.splice(0);";
    const source = `let now = 0; ${solution(RIGHT, slow)}`;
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

  test("keeps the groups that it passed, and its failure is shrunk", async () => {
    const verdict = await verdictOn(
      "cap.js",
      solution(RIGHT, "if (stones.length > 20) return false;"),
    );
    expect([scoreOf(verdict), verdict.trial.stones.length]).toEqual([0.5, 21]);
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
      detail: saying("too slow to be judged"),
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

const hasCompiler = process.env.REQUIRE_TOOLCHAINS || spawnSync("c++", ["--version"]).status === 0;
describe.runIf(hasCompiler).concurrent("C++", () => {
  const once = { groups: [groupOf("one", [trial([0, 1])])], shrinks: false };

  test("a read out of bounds is a crash that names its line", async () => {
    const source = "bool canCross(vector<int>& s) {\n  return s[s.size()] != 7654321;\n}";
    expect(await verdictOn("past.cpp", source, once)).toMatchObject({
      verdict: "crash",
      detail: expect.stringMatching(/^line 2: /),
    });
  });

  test("a finding in a global's initialiser is a crash", async () => {
    const source =
      "vector<int> a(1);\nint b = a.data()[1];\nbool canCross(vector<int>&) { return b != 7654321; }";
    expect(await verdictOn("global.cpp", source, once)).toMatchObject({
      verdict: "crash",
      detail: "line 2: heap-buffer-overflow",
    });
  });

  test("sanitizers that pass the time limit are dropped, with a note", async () => {
    const source =
      "bool canCross(vector<int>&) {\n#ifdef _GLIBCXX_ASSERTIONS\nfor (;;) getchar();\n#endif\nreturn true; }";
    expect(await verdictOn("costly.cpp", source, { ...once, timeout: 2 })).toMatchObject({
      verdict: "pass",
      notes: [saying("without sanitizers")],
    });
  });
});
