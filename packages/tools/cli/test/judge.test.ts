import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { trials } from "@frog-jump/oracle";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ours } from "../src/judge/rivers.js";
import { passed } from "../src/judge/verdict.js";
import { command, workspace } from "./run.js";

const { folder, run, write } = workspace();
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
  test.skipIf(process.platform === "win32")(
    "a pipe in place of a solution is named, and is no crash",
    async () => {
      expect(await judge("/dev/stdin", "--input", write("river.txt", "0 1 3"))).toEqual({
        status: 2,
        stderr: expect.stringMatching(/^frog-jump: cannot load \/dev\/stdin: .*\n$/),
      });
    },
  );

  test("a right solution passes, whatever it prints or does to its argument, and is told if it is slow", async () => {
    const slow = "performance.now = () => now; now += stones[1999] === 1999 ? 9000 : 16;";
    const source = solution(RIGHT, `${slow} console.log(true); stones = stones.splice(0);`);
    const { status, stdout } = await run(["judge", write("right.js", `let now = 0; ${source}`)]);
    expect(stdout.split("\n")).toEqual([
      expect.stringMatching(/^Pass: right on all \d{4} rivers\.$/),
      expect.stringMatching(/^Tried: .* 1000 fragile .* no proof\.$/),
      "Slowest: the open family, 2000 stones, in 9000 ms.",
      expect.stringMatching(/^Peak memory: \d{2,3} MB/),
      expect.stringMatching(
        /^Warning: .* \d{2,} times as long as the textbook, on the open family: 9000 ms against \d/,
      ),
      "For that river: frog-jump generate open --size 2000",
      "",
    ]);
    expect(status).toBe(0);
  });

  test("a wrong one is shown a short river, the right route and a hint", async () => {
    expect(await run("judge never-slows.js")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining(
        "expected true, got false\nRiver: [0,1,3,4]\nIt can be crossed, by the route [0,1,3,4]\nIts jumps: 1 2 1\nHint: It wrongly says no only where every route slows down.",
      ),
    });
  });

  test("a wrong yes is told what stops the frog, and a time-out on a short river its usual cause", async () => {
    const yes = await run(["judge", write("yes.js", "const canCross = () => true;")]);
    expect(yes.stdout).toContain(
      "since its first jump must be 1.\nNo stone lies there: the next is at 2",
    );
    const plain = `function canCross(stones, at = 0, k = 0) {
      return at === stones.at(-1) || [k + 1, k, k - 1].some((j) => j > 0 && stones.includes(at + j) && canCross(stones, at + j, j));
    }`;
    const slow = await run(["judge", write("no-memo.js", plain), "--timeout", "1"]);
    expect(slow.stdout).toMatch(/^Time-out.*a search with no memo/s);
  });

  test("the docs' command works", async () => {
    const line = `perl "${join(command, "../../examples/solution.pl")}"`;
    const verdict = await judge(
      "--command",
      line,
      "--input",
      write("perl.txt", "[0,1,3,4] [-1,1]"),
    );
    if (spawnSync("perl", ["-v"]).status === 0)
      expect(verdict).toMatchObject({ status: 0, rivers: 2 });
    else expect(verdict.status).toBe(2);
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
      "worn-out.js",
      `let calls = 0; ${solution(RIGHT, "if (++calls > 9) null.x;")}`,
      { verdict: "crash", detail: expect.stringContaining("between calls") },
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
      { timesTextbook: null },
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
    // Two batches are enough for a pass.
    const rivers =
      verdict === "pass" ? ["--input", write("many.txt", "[0,1] [0,2]\n".repeat(300))] : [];
    expect(await judge("--command", line, "--timeout", "3", ...rivers)).toMatchObject({
      verdict,
      ...more,
    });
  });

  test.each([
    [[], "give one solution"],
    [["gone.py"], "there is no such file"],
    [[write("a.go", "")], "--command"],
    [[write("\x1b[2J.js", "let a;\nlet a;")], "\\u001b[2J.js:2"],
    [
      [write("twice.js", "class Solution {}\n/*\nclass Solution {}\n*/\nclass Solution {}")],
      "class Solution on lines 1 and 5: keep one",
    ],
    [["--command", "no-such-program"], "no-such-program"],
    [["--command", "echo true; echo true"], "two answers"],
  ])("%j is exit 2", async (args, message) => {
    expect(await judge(...args)).toEqual({ status: 2, stderr: expect.stringContaining(message) });
  });

  test("--input tries the user's rivers as they are, and warns of a wrong stated answer", async () => {
    write("own.txt", "[5,6] false\n[0,1,3,6,8]");
    expect(await judge("never-slows.js", "--input", "own.txt")).toMatchObject({
      status: 1,
      stones: [0, 1, 3, 6, 8],
      stderr: expect.stringContaining("river 1, line 1: the stated answer is false"),
    });
    const right = await judge(write("own.js", solution()), "--input", "own.txt");
    expect(right).toMatchObject({ status: 0, rivers: 2, timesTextbook: null });
  });

  test("printing without end is a time-out", async () => {
    const file = write("loud.js", "function canCross() { for (;;) console.log('x'.repeat(1e6)); }");
    expect(await judge(file, "--timeout", "2")).toMatchObject({ verdict: "timeout" });
    const line = `"${process.execPath}" ${write("loud.cjs", "for (;;) try { require('fs').writeSync(1, 'x'.repeat(1e6)); } catch {}")}`;
    expect(await judge("--command", line, "--timeout", "0.5")).toMatchObject({
      verdict: "timeout",
    });
  });

  const hasCompiler =
    process.env.REQUIRE_TOOLCHAINS || spawnSync("c++", ["--version"]).status === 0;
  describe.runIf(hasCompiler)("C++", () => {
    write("two.txt", "[0,1]");
    const past = write(
      "past.cpp",
      "bool canCross(vector<int>& s) {\n  return s[s.size()] != 7654321;\n}",
    );

    test("a read out of bounds is a crash that names its line", async () => {
      expect(await judge(past, "--input", "two.txt")).toMatchObject({
        verdict: "crash",
        detail: expect.stringMatching(/^line 2: /),
      });
    });

    test.each([
      ["delete new int[9];", "line 2: alloc-dealloc-mismatch"],
      ["int* volatile a = new int; delete a; delete a;", "line 2: double-free"],
      ['throw runtime_error("out of frogs");', "line 2: out of frogs"],
    ])("%s is a crash, under its own name", async (body, detail) => {
      const file = write(
        `${detail.slice(8, 11)}.cpp`,
        `bool canCross(vector<int>&) {\n${body}\nreturn true; }`,
      );
      expect(await judge(file, "--input", "two.txt")).toMatchObject({ verdict: "crash", detail });
    });

    test("a finding in a global's initialiser is a crash", async () => {
      const source =
        "vector<int> a(1);\nint b = a.data()[1];\nbool canCross(vector<int>&) { return b != 7654321; }";
      expect(await judge(write("global.cpp", source), "--input", "two.txt")).toMatchObject({
        verdict: "crash",
        detail: "line 2: heap-buffer-overflow",
      });
    });

    test("a compiler with no C++23 and no sanitizers gives a pass, with a note", async () => {
      mkdirSync(join(folder, "old"));
      const script = `#!/bin/sh\ncase "$*" in *c++2b*|*sanitize*) echo "error: no" >&2; exit 1;; esac\nPATH="$REAL" exec c++ "$@"`;
      chmodSync(join(folder, write("old/c++", script)), 0o755);
      const env = { REAL: process.env.PATH, PATH: `${folder}/old:${process.env.PATH}` };
      expect(await run(["judge", past, "--input", "two.txt"], "", env)).toMatchObject({
        status: 0,
        stderr: expect.stringContaining("no working sanitizers"),
      });
    });

    test("sanitizers that pass the time limit are dropped, with a note", async () => {
      const source =
        "bool canCross(vector<int>&) {\n#ifdef _GLIBCXX_ASSERTIONS\nfor (;;) getchar();\n#endif\nreturn true; }";
      expect(
        await judge(write("costly.cpp", source), "--input", "two.txt", "--timeout", "2"),
      ).toMatchObject({
        verdict: "pass",
        stderr: expect.stringContaining("without sanitizers"),
      });
    });
  });

  test("Ctrl-C ends a compiler, and leaves no folder", async () => {
    const TMPDIR = join(folder, "tmp");
    mkdirSync(TMPDIR);
    chmodSync(join(folder, write("c++", "#!/bin/sh\nsleep 99\n")), 0o755);
    const env = { ...process.env, TMPDIR, PATH: `${folder}:${process.env.PATH}` };
    const child = spawn(process.execPath, [command, "judge", join(folder, write("b.cpp", ""))], {
      env,
    });
    await vi.waitUntil(() => readdirSync(TMPDIR).length > 0, 30_000);
    child.kill("SIGINT");
    expect([await once(child, "exit"), readdirSync(TMPDIR)]).toEqual([[130, null], []]);
  });

  test("a missing compiler is named", async () => {
    const { status, stderr } = await run(["judge", write("a.cpp", "")], "", { PATH: "" });
    expect([status, stderr]).toEqual([2, expect.stringContaining("c++ is not on the PATH")]);
  });
});

describe.concurrent("frog-jump judge, on many files", () => {
  for (const name of ["class/b", "class/node_modules", "empty"])
    mkdirSync(join(folder, name), { recursive: true });
  write("class/10.js", solution());
  write("class/9\x1b.js", "let let;");
  write("class/b/slows.JS", solution("k, k + 1"));
  for (const name of ["notes.txt", ".hidden.js", "node_modules/a.js"]) write(`class/${name}`, "");
  const few = `--input ${write("few.txt", "[0,1] [0,1,3,4]")}`;

  test("a folder gives a row for each solution in it and below it", async () => {
    const { status, stdout, stderr } = await run(`judge class ${few}`);
    expect(stdout.split("\n")).toEqual([
      expect.stringMatching(/^file +verdict +slowest +memory +why$/),
      expect.stringMatching(/^class\/9\\u001b.js +unloadable +- +- .*9\\u001b.js:1/),
      expect.stringMatching(/^class\/10.js +pass +[\d.]+ ms +\d+ MB$/),
      expect.stringMatching(
        /^class\/b\/slows.JS +wrong .* on \[0,1,3,4\]: expected true, got false$/,
      ),
      "",
    ]);
    expect([status, stderr]).toEqual([1, expect.stringContaining("1 of 3 passed")]);
  });

  test("each gets all of the rivers, however early the one before it failed", async () => {
    const { stdout } = await run("judge never-slows.js gone.py class/10.js --format json");
    expect(stdout.trim().split("\n").map(JSON.parse)).toMatchObject([
      { file: "never-slows.js", stones: [0, 1, 3, 4], hint: expect.stringContaining("slows down") },
      { file: "gone.py", verdict: "unloadable", detail: "there is no such file" },
      { file: "class/10.js", verdict: "pass", rivers: [...trials("leetcode")].length },
    ]);
  });

  test("it is exit 0 if all pass, and 2 for a folder with no solutions", async () => {
    const runs = [`class/10.js ${write("also.js", solution())}`, "empty"].map((paths) =>
      run(`judge ${paths} ${few}`),
    );
    expect((await Promise.all(runs)).map(({ status }) => status)).toEqual([0, 2]);
  });

  test("Ctrl-C keeps the rows so far", async () => {
    const files = ["never-slows.js", write("for-ever.js", "function canCross() { for (;;); }")];
    const child = spawn(process.execPath, [command, "judge", ...files], { cwd: folder, env: {} });
    child.stderr.on("data", (data) => `${data}`.includes("2/2") && child.kill("SIGINT"));
    expect(await Promise.all([text(child.stdout), once(child, "exit")])).toEqual([
      expect.stringMatching(/^file.*\nnever-slows.js +wrong.*\n$/),
      [130, null],
    ]);
  });
});

test("the clock spares a slow solution the last rivers, and the verdict says how many", () => {
  let ms = 0;
  onTestFinished(vi.spyOn(performance, "now").mockImplementation(() => ms).mockRestore);
  const rivers = ours({ limits: "leetcode" })();
  for (const { name } of rivers) if (name.startsWith("fragile")) ms += 9000;
  const slowest = { trial: { name: "a", stones: [] }, ms };
  const { text, json } = passed({ verdict: "pass", rivers: 7, slowest }, rivers);
  expect([text[0], json.skipped]).toEqual([
    expect.stringContaining("too slow to get 995 more"),
    995,
  ]);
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
