import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test, vi } from "vitest";
import { LoadError, prepare, Session } from "../src/index.js";

// Our own choice of collector must not clash with it.
vi.stubEnv("JAVA_TOOL_OPTIONS", "-XX:+UseParallelGC");

const folder = mkdtempSync(join(tmpdir(), "frog-jump-"));
afterAll(() => rmSync(folder, { recursive: true }));
writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
writeFileSync(join(folder, "helper.ts"), "export const three: number = 3;");
writeFileSync(
  join(folder, "Sizes.java"),
  "package a.b;\npublic class Sizes { static int three = Deep.THREE; }",
);
writeFileSync(join(folder, "one.mts"), "export const one: number = 1;");
writeFileSync(join(folder, "two.cts"), "export const two: number = 2;");
writeFileSync(join(folder, "plain.js"), "export const one = 1;");
writeFileSync(join(folder, "common.cjs"), "exports.one = 1;");
writeFileSync(
  join(folder, "old.cts"),
  'const { one } = require("./common.cjs"); exports.one = one as number;',
);
writeFileSync(join(folder, "table.json"), "[3]");
mkdirSync(join(folder, "lib"));
writeFileSync(join(folder, "lib/index.ts"), "export const two: number = 2;");
writeFileSync(join(folder, "lib/sizes.py"), "THREE = 3");
mkdirSync(join(folder, "node_modules/three"), { recursive: true });
writeFileSync(join(folder, "node_modules/three/index.js"), "module.exports = 3;");
writeFileSync(join(folder, "more.java"), "class Deep { static final int THREE = 3; }");
writeFileSync(
  join(folder, "Solution.java"),
  "class Solution { boolean canCross(int[] s) { return false; } }",
);
writeFileSync(join(folder, "Stack.java"), "class Stack { broken");

/** The answers of two calls on each of two rivers. Every sample says whether there are 3 stones. */
export async function answers(name, source, bounds = {}) {
  writeFileSync(join(folder, name), source);
  const session = await Session.start(await prepare(join(folder, name)), {
    timeout: 30,
    ...bounds,
  });
  try {
    await session.load([
      [0, 1, 3],
      [0, 2],
    ]);
    const all = (await session.call("canCross", 2)).answers.flat();
    return session.solves ? "solves" : all;
  } finally {
    await session.stop();
  }
}

const JS = "(stones) { console.log('{'); return stones.splice(0).length === 3; }";
const languages = {
  node: {
    right: {
      "var.js": `\ufeff/** Notes. */\r\nvar canCross = function ${JS};\r\nconsole.log(canCross([0]));`,
      "sloppy.js": `function canCross${JS}\nfunction solve(a) {}\nundeclared = 1; // no newline`,
      "exports.js": `#!/usr/bin/env node\nrequire("node:fs"); module.exports = function ${JS}`,
      "named.cjs": `exports.frog = function ${JS}`,
      "default.js": `export default function ${JS}`,
      "rest.mjs": "export const frog = (...all) => all[0].length === 3;",
      "other.mjs": `await 0; export function frogJump${JS}`,
      "bare.mjs": `import "node:fs"; function canCross${JS}`,
      "class.js": `class Solution { calls = 0; canCross(s) { return this.calls++ === 0 && this.solve(s); } solve${JS} }`,
      "input.js": `"use strict"; const [a] = JSON.parse(require("fs").readFileSync(0)); console.log(a.b); process.exit(1)\nconst canCross = function ${JS}`,
      "input.mjs": `process.stdin.on("end", () => null.x).resume(); await new Promise((done) => setTimeout(done, 50)); export function canCross${JS}`,
      "helper.mjs": `export const solve = (s, at) => { while (at !== 1); }; export function canCross${JS}`,
      "types.ts": `namespace T { export type S = number[] }\nfunction canCross${JS.replace("s)", "s: T.S)")}`,
      "typed.ts": `enum E { A }\nfunction canCross${JS.replace("s)", "s: number[]): boolean")}`,
      "imports.mts":
        'import { one } from "./one.mjs"; import { two } from "./two.cjs"; export const canCross = (s: number[]) => s.length === one + two;',
      "loose.ts":
        'import { one } from "./plain"; import { two } from "./lib"; export const canCross = (s: number[]) => s.length === one + two;',
      "requires.ts":
        'import { createRequire } from "node:module"; const { one } = createRequire(import.meta.url)("./plain"); export const canCross = (s: number[]) => s.length === 3 * one;',
      "common.cts":
        'import { two } from "./two.cjs"; const { one } = require("./plain"); module.exports = (s: number[]) => s.length === one + two;',
      "mixed.mts":
        'import { one } from "./old.cjs"; export const canCross = (s: number[]) => s.length === 3 * one;',
      "data.js": 'const canCross = (s) => s.length === require("./table.json")[0];',
      "library.js": 'const canCross = (s) => s.length === require("three");',
      "writes.js":
        'const canCross = (s) => require("fs").writeSync(3, "{0=1}\\n{") > 0 && s.length === 3;',
      "imports.ts":
        'import { three } from "./helper.js"; export class Solution { canCross(s: number[]) { return s.length === three; } }',
    },
    unloadable: {
      "syntax.js": ["\n\nfunction canCross( {", /syntax\.js:3/],
      "syntax.mjs": ["export {};\nlet 1;", /syntax\.mjs:2/],
      "syntax.ts": ["\nlet a: = 1;", /syntax\.ts:2/],
      "top.js": ["\nmissing();", /top\.js:2/],
      "lodash.js": ["const canCross = (s) => _.last(s);", /library lodash/],
      "import.mjs": ['import "left-field";', /library left-field/],
      "own.cjs": ['require("./mine.js");', /mine\.js, .* put it beside this file/],
      "space.ts": ["namespace Frog { export function canCross() {} }", /namespace Frog/],
      "main.mjs": ["export function main() {}", /found no canCross/],
      "step.mjs": ["export const step = (stones, at) => stones[at].x;", /found no canCross/],
      "two.mjs": ["export function a() {} export function b() {}", /found no canCross/],
    },
    stopped: {
      "throw.js": [
        "function canCross() {\nthrow new Error('no frogs'); }",
        "crash",
        "line 2: no frogs",
      ],
      "words.js": ["function canCross() { throw new Error('out of memory'); }", "crash", "out of"],
      "code.js": ["function canCross() { throw { code: 'MEMORY_LIMIT' }; }", "out-of-memory", ""],
      "refused.js": ["const canCross = () => new Uint8Array(2 ** 53);", "out-of-memory", "length"],
      "forges.js": [
        'const canCross = () => require("fs").writeSync(3, \'frog-jump {"ms":1,"heard":[null]}\\n\');',
        "crash",
        "wrote over",
      ],
      "exit.js": ["const canCross = () => process.exit(7);", "crash", "status 7"],
      "buffers.js": [
        "const canCross = () => { for (const all = []; ; ) all.push(new Uint8Array(2 ** 20).fill(1)); }",
        "out-of-memory",
        "200 MB",
      ],
      "heap.js": [
        "const canCross = () => { for (const all = []; ; ) all.push(Array(9999).fill(0.5)); }",
        "out-of-memory",
        "200 MB",
      ],
    },
  },
  python3: {
    right: {
      "class.py": `class Solution:
    def __init__(self): self.seen = defaultdict(deque)
    def canCross(self, stones: List[int]) -> bool:
        @cache
        def deep(n): return n and any(deep(m) for m in [n - 1])
        print(deep(40_000), bisect(stones, 1), bisect.bisect_left(stones, 1), lru_cache)
        self.seen[0].append(stones.pop())
        return len(self.seen[0]) == 1 and len(stones) == 2
if __name__ == "__main__": raise Exception()`,
      "web.py":
        "def canCross(s):\n\u00a0 \u00a0 return len(xrange(len(deepcopy(s)))) == 3 < maxsize and json.loads('1')",
      "alarm.py":
        "import signal\nsignal.signal(signal.SIGINT, signal.SIG_IGN)\ndef canCross(s): return len(array('i', s)) == median([3]) and bool(datetime.date(1, 1, 1) and io.StringIO())",
      "package.py": "from lib.sizes import THREE\ndef canCross(s): return len(s) == THREE",
      "stdin.py": "n, *s = sys.stdin.read().split()\nprint(n)\ndef canCross(s): return len(s) == 3",
      "json.py":
        "def canCross(stones): return int(len(stones) == 3)\nprint(canCross(eval(input())))",
    },
    unloadable: {
      "syntax.py": ["\ndef f(:", /syntax\.py:2: SyntaxError/],
      "sorted.py": ["def canCross(s): return SortedList(s)", /library sortedcontainers/],
      "import.py": ["import left_field\ninput()", /library left_field/],
      "main.py": [
        "class Frog:\n  def cancross(self, s): pass\ndef main(): pass",
        /found no canCross/,
      ],
      "self.py": ["def canCross(self, stones): pass", /found no canCross that takes one list/],
      "wide.py": [Buffer.from("\ufeffa = 1", "utf16le"), /UTF-16: save it as UTF-8/],
      "latin.py": [Buffer.from("# caf\xe9", "latin1"), /save it as UTF-8/],
      "later.py": [Buffer.from("a = 1\nb = 2\n# caf\xe9", "latin1"), /save it as UTF-8/],
      "none.py": ["a = 1", /found no canCross/],
    },
    stopped: {
      "throw.py": ["def canCross(s):\n  return s[9]", "crash", "throw.py:2: IndexError"],
      "big.py": ["def canCross(s): return [0] * 2**50", "out-of-memory", "MemoryError"],
    },
  },
  "c++": {
    right: {
      'the "class".cpp':
        "class Solution { int memo[2001][2001]; public: bool canCross(vector<int>& s) { cout << 1; s.pop_back(); return !memo[9][9]++ && s.size() == 2; } };",
      "new.cpp":
        'auto hook = atexit([] { ofstream("time") << setw(1); }); variant<int> a; complex<double> b; valarray<int> c; forward_list<int> d;\nbool canCross(vector<int>& s) { return s.size() == 3 && "abc"s.contains("b"); }',
      "visit.cpp":
        "#ifndef ONLINE_JUDGE\n#error\n#endif\nbool visit[9];\nbool canCross(vector<int>& s) { return !visit[1] && s.size() == 3; }",
      "whole.cpp":
        "#include <bits/stdc++.h>\n\u00a0mt19937 dice; auto all = views::iota(0);\n#define int long long\nusing namespace std;\nvector<int> sizes{3};\nbool canCross(vector<int> s, int at = 0) { return s.size() == sizes[at]; }\nsigned main() { for (;;); }",
    },
    unloadable: {
      "syntax.cpp": ["\nbool canCross() { oops }", /syntax\.cpp:2:/],
      "header.cpp": ['#include "mine.h"', /mine\.h, .* put it beside this file/],
      "none.cpp": ["int a;", /found no canCross/],
    },
    stopped: {
      "throw.cpp": ["bool canCross(const vector<int>& s) { return s.at(9); }", "crash", "SIGABRT"],
    },
  },
  javac: {
    right: {
      "403 frog.java":
        "package a.b;\npublic class Solution { Set<Integer> seen = new HashSet<>(); public boolean canCross(int[] s) { System.out.println('{'); return seen.add(s[0]++) && s[0] == 1 && s.length == 3; } }",
      "needs.java":
        "import javafx.util.Pair;\n\u00a0class Solution { boolean canCross(int[] s) { new Stack<Integer>(); return new Pair<>(s.length, 1).equals(new Pair<>(Sizes.three, 1)); } }",
      "prints.java":
        'class Frog { boolean canCross(int[] s) throws Exception { new java.io.FileOutputStream(java.io.FileDescriptor.out).write("{0=1}\\n{".getBytes()); return s.length == 3; } }',
      "own.java":
        "class Own { boolean canCross(int[] s) { return s.length == 3; } static void main() { new Solution(); } }",
      "static.java":
        "/*\npublic class Old */ class Frog { static boolean canCross(int[] s) { return s.length == 3; } }",
    },
    unloadable: {
      "syntax.java": ["package a;\nclass Solution { oops }", /syntax\.java:2: error/],
      "none.java": ["class A {}", /found no canCross/],
    },
    stopped: {
      "big.java": [
        "class A { boolean canCross(int[] s) { return new long[1 << 30] == null; } }",
        "out-of-memory",
        "heap",
      ],
      "throw.java": [
        "class Solution {\nboolean canCross(int[] s) { return s[9] > 0; } }",
        "crash",
        "line 2: java.lang.ArrayIndex",
      ],
    },
  },
};

/** Declares the tests of the language that this tool runs. */
export function testLanguage(tool) {
  const { right, unloadable, stopped } = languages[tool];
  const missing = !process.env.REQUIRE_TOOLCHAINS && spawnSync(tool, ["--version"]).status !== 0;
  if (missing) console.warn(`Skipping the solutions that need ${tool}, which is not on the PATH.`);

  describe.skipIf(missing).concurrent(tool, () => {
    test.each(Object.entries(right))("%s runs as it was saved", async (name, source) => {
      expect(await answers(name, source)).toEqual([true, false]);
    });

    test.each(Object.entries(unloadable))(
      "%s is refused, with its own line",
      async (name, [source, cause]) => {
        const error = await answers(name, source).catch((error) => error);
        expect(error).toBeInstanceOf(LoadError);
        expect(error.message).toMatch(cause);
        expect(error.message).not.toMatch(/drivers|install|copy|\n/);
      },
    );

    test.each(Object.entries(stopped))("%s is stopped", async (name, [source, status, detail]) => {
      const error = await answers(name, source, { megabytes: 200 }).catch((error) => error);
      expect(error).toMatchObject({ status, message: expect.stringContaining(detail) });
    });
  });
}
