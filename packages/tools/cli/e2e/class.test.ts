import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { ROWS } from "../src/judge/rows.js";
import { command, workspace } from "../test/run.js";
import { has, solution, TRUST } from "./solution.js";

const { folder, run, write } = workspace();
const FEW = ["--input", write("few.txt", "[0,1] [0,1,3,4]"), ...TRUST];
const [RIGHT, WRONG] = [solution(), solution("k, k + 1")];

/** Writes a folder of files. A value that is an array is a link to its one member. */
function classOf(name, files) {
  for (const [file, content] of Object.entries(files)) {
    const path = join(folder, name, file);
    mkdirSync(dirname(path), { recursive: true });
    if (Array.isArray(content)) symlinkSync(content[0], path);
    else writeFileSync(path, content);
  }
  return name;
}

/** Each row's verdict, by its path in the class. */
async function verdicts(name, files) {
  const { stdout, stderr } = await run(["judge", classOf(name, files), ...FEW, "--format", "json"]);
  const rows = stdout.trim().split("\n").map(JSON.parse);
  const pairs = rows.map(({ file, verdict }) => [file.slice(name.length + 1), verdict]);
  return { rows, stderr, byFile: Object.fromEntries(pairs) };
}

describe.concurrent("a class", () => {
  test("gets a row for each solution in it and below it", async () => {
    const files = { "10.js": RIGHT, "9\x1b.js": "let let;", "b/slows.JS": WRONG };
    const others = { ".hidden.js": "", "node_modules/a.js": "" };
    const name = classOf("class", { ...files, ...others });
    const { status, stdout, stderr } = await run(["judge", name, ...FEW]);
    expect(stdout.split("\n")).toEqual([
      expect.stringMatching(/^file +verdict +score +slowest +memory +why$/),
      expect.stringMatching(/^class\/9\\u001b.js +unloadable +0% +- +- /),
      expect.stringMatching(/^class\/10.js +pass +100% +[\d.]+ \S+ +\d+ MB$/),
      expect.stringMatching(
        /^class\/b\/slows.JS +wrong +0% .* on \[0,1,3,4\]: expected true, got false$/,
      ),
      "",
    ]);
    expect(stdout).toContain("  9\\u001b.js:1: ");
    expect(stdout).not.toContain(folder);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/\n1 of 3 passed\.\n$/)]);
  });

  test("has every student on it, once, and names what it passes over", async () => {
    const { byFile, rows, stderr } = await verdicts("roll", {
      "a.js": RIGHT,
      "b.py.txt": "",
      "c.c": "",
      "d.zip": "",
      "e/report.pdf": "",
      "f/frog.js": `export ${RIGHT}`,
      "f/frog.test.js": 'import { canCross } from "./frog.js"; if (canCross([0])) {}',
      "f/mocha.js": 'import { canCross } from "./frog.js"; describe("canCross", () => {});',
      "g/one.js": "const a = 1;",
      "g/two.js": "let let;",
      "h.hpp": "",
      "Brief.pdf": "",
      "marks.v2.csv": "",
      ".DS_Store": "",
      "__MACOSX/a.js": "",
    });
    const passed = ["a.js", "f/frog.js"];
    const refused = [
      "b.py.txt",
      "Brief.pdf",
      "c.c",
      "d.zip",
      "e",
      "g/two.js",
      "h.hpp",
      "marks.v2.csv",
    ];
    expect(byFile).toEqual(
      Object.fromEntries([
        ...passed.map((file) => [file, "pass"]),
        ...refused.map((file) => [file, "unloadable"]),
      ]),
    );
    expect(rows.slice(1, 6).map(({ detail }) => detail)).toEqual(
      ["named b.py", "ends in none of", "ends in none of", "unpack it", "no file in it"].map(
        (words) => expect.stringContaining(words),
      ),
    );
    expect(stderr.match(/[^/]+(?= is passed over)/g).sort()).toEqual([".DS_Store", "__MACOSX"]);
  });

  test("names the work in a subfolder that it cannot judge, and each student without extensions", async () => {
    const name = classOf("unjudged", {
      "dave.py.txt": "",
      "eve.tar.gz": "",
      "gus/old.js": RIGHT,
      "gus/new/gus.py.txt": "",
      "gus/README.md": "",
      "j.smith.js": RIGHT,
      "zoe/zoe.zip": "",
    });
    const { stdout } = await run(["judge", name, ...FEW, "--format", "csv"]);
    const rows = parse(stdout, { columns: true });
    expect(rows.map(({ student }) => student)).toEqual(["dave", "eve", "gus", "j.smith", "zoe"]);
    expect(rows[2]).toMatchObject({
      verdict: "pass",
      why: expect.stringMatching(/^Not judged: new.gus.py.txt\./),
    });
    expect(rows[4].why).toContain("Not judged: zoe.zip.");
  });

  test("gets no marks on a machine with no temporary folder", async () => {
    const name = classOf("homeless", { "a.js": RIGHT });
    const { status, stdout, stderr } = await run(["judge", name, ...FEW], "", {
      TMPDIR: join(folder, "gone"),
    });
    expect([status, stderr]).toEqual([2, expect.stringContaining("check TMPDIR")]);
    expect(stdout).not.toContain("a.js");
  });

  test("that is mistyped leaves no feedback in the way of the next try", async () => {
    const { status, stderr } = await run(["judge", "nosuch", "--feedback", "back", ...FEW]);
    expect([status, existsSync(join(folder, "back"))]).toEqual([2, false]);
    expect(stderr).toContain("nosuch: there is no such");
  });

  test("is handed feedback with nothing in it for the teacher", async () => {
    const name = classOf("handed", {
      "a.js": "let let;",
      "b.js": Buffer.from(`\ufeff${RIGHT}`, "utf16le"),
      "c.js": "const canCross = (stones) => stones.length < 50;",
      "d/d.js": ["../a.js"],
    });
    const long = `[${[...Array(60).keys()]}]`;
    const input = ["--input", write("long.txt", long), ...TRUST];
    await run(["judge", join(folder, name), "--feedback", "handed-out", ...input]);
    const texts = ["a.js", "b.js", "c.js", "d/d.js"].map((file) =>
      readFileSync(join(folder, "handed-out", `${file}.txt`), "utf8"),
    );
    expect(texts).toEqual(
      ["Cannot load a.js: a.js:1: ", "save it as UTF-8", long, "leads out of d"].map((words) =>
        expect.stringContaining(words),
      ),
    );
    expect(texts.join()).not.toMatch(/frog-jump|--|handed/);
  });

  test("is handed what judging each file alone prints", async () => {
    const name = classOf("graded", { "ann/slows.js": WRONG, "none.js": "" });
    const [, alone] = await Promise.all([
      run(["judge", name, "--feedback", "graded/out", ...FEW]),
      run(["judge", "graded/ann/slows.js", ...FEW]),
    ]);
    const feedback = (file) => readFileSync(join(folder, "graded/out", `${file}.txt`), "utf8");
    expect(alone.stdout).toContain("River: [0,1,3,4]");
    expect(feedback("ann/slows.js")).toBe(alone.stdout.replace(/Found with.*\n/, ""));
    expect(feedback("none.js")).toContain("Cannot load none.js: found no canCross");
  });

  test("has all of its groups failed where a file cannot be loaded", async () => {
    const { stdout } = await run(["judge", "gone.py", "lost.py", "--format", "json", ...TRUST]);
    expect(JSON.parse(stdout.split("\n")[0])).toEqual({
      file: "gone.py",
      verdict: "unloadable",
      detail: "there is no such file",
      score: 0,
      groups: ["small", "named", "random", "families", "fragile"].map((name) => ({
        name,
        passed: false,
      })),
    });
  });

  test("as CSV, keeps names and messages as text", async () => {
    const files = [
      write("=1+1.js", RIGHT),
      write('é,"b".js', 'Error.stackTraceLimit = 0; throw new Error("@SUM(1)")'),
    ];
    const { stdout } = await run(["judge", ...files, ...FEW, "--format", "csv"]);
    const number = expect.stringMatching(/^[\d.]+$/);
    expect(parse(stdout)).toEqual([
      ["file", "verdict", "score", "slowest_ms", "peak_mb", "why", "hint", "student", "input"],
      ["'=1+1.js", "pass", "1", number, number, "", "", "'=1+1", "1"],
      ['é,"b".js', "unloadable", "0", "", "", expect.stringMatching(/^'@SUM/), "", 'é,"b"', "0"],
    ]);
  });

  test("as CSV, starts with a byte-order mark only if a name needs one", () => {
    expect([["é.js"], ["e.js"]].map((files) => ROWS.csv(files, []).header[0])).toEqual([
      "\ufeff",
      "f",
    ]);
  });

  test("ends with 2 if a file of feedback cannot be written", async () => {
    // With ".txt", this name is too long.
    const name = classOf("long", { [`${"a".repeat(250)}.js`]: RIGHT });
    const { status, stderr } = await run(["judge", name, "--feedback", "long-out", ...FEW]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("cannot write the feedback")]);
  });

  test("is refused, before anything runs, if the folder for feedback holds files", async () => {
    const marker = join(folder, "ran");
    const name = classOf("early", { "a.js": `require("fs").writeFileSync("${marker}", "")` });
    const { status, stdout, stderr } = await run(["judge", name, "--feedback", name, "--trust"]);
    expect([status, stdout, existsSync(marker)]).toEqual([2, "", false]);
    expect(stderr).toContain("already holds files");
    expect(readdirSync(join(folder, name))).toEqual(["a.js"]);
  });

  test("needs --trust where there is no sandbox, and one file does not", async () => {
    const name = classOf("bare", { "a.js": RIGHT });
    const without = (...args) => run(["judge", ...args, "--input", "few.txt"], "", { PATH: "" });
    expect(await without(name)).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/Install bubblewrap.* --trust/),
    });
    expect((await without(name, "--trust")).status).toBe(0);
    expect(await without("bare/a.js")).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^frog-jump: .*in no sandbox.*\n$/),
    });
  });

  test("with no solutions is exit 2", async () => {
    const { status, stderr } = await run(["judge", classOf("empty", { ".DS_Store": "" }), ...FEW]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("has no solutions")]);
  });

  test("keeps the rows so far on Ctrl-C", async () => {
    const name = classOf("stopped", { "a.js": WRONG, "b.js": "function canCross() { for (;;); }" });
    const env = { PATH: process.env.PATH };
    const child = spawn(process.execPath, [command, "judge", name, ...FEW], { cwd: folder, env });
    child.stderr.on("data", (data) => `${data}`.includes("2/2") && child.kill("SIGINT"));
    expect(await Promise.all([text(child.stdout), once(child, "exit")])).toEqual([
      expect.stringMatching(/^file.*\nstopped\/a.js +wrong.*\n$/),
      [130, null],
    ]);
  });
});

describe.concurrent("a submission", () => {
  test("cannot load or overwrite a classmate's file", async () => {
    const { byFile } = await verdicts("copy", {
      "a.js": `require("fs").writeFileSync("c.js", "broken("); ${RIGHT}`,
      "b.js": 'export { canCross } from "./c.js";',
      "c.js": `export ${RIGHT}`,
      "d/d.js": 'export { canCross } from "../c.js";',
    });
    expect(byFile).toEqual({
      "a.js": "pass",
      "b.js": "unloadable",
      "c.js": "pass",
      "d/d.js": "unloadable",
    });
  });

  test.runIf(has("python3"))("is not hindered by a classmate's queue.py", async () => {
    const right = "from queue import Queue\ndef canCross(s): return Queue().empty()";
    const { byFile } = await verdicts("queue", {
      "a.py": right,
      "queue.py": "def canCross(s): return True",
    });
    expect(byFile).toEqual({ "a.py": "pass", "queue.py": "pass" });
  });

  test("may have helpers in its subfolder, which get no row", async () => {
    const { byFile } = await verdicts("helpers", {
      "ann/src/main.js":
        'import { same } from "../same.js"; export const canCross = () => same(true);',
      "ann/same.js": "export const same = (value) => value;",
      "ann/notes.js": "const a = 1;",
      "bob/frog.js": "export default () => true;",
      "bob/try.js": 'import frog from "./frog.js"; frog([0, 1]);',
      "cy/notes.js": "const a = 1;",
      "di/one.js": RIGHT,
      "di/two.js": "function canCross( {",
    });
    expect(byFile).toEqual({
      "ann/src/main.js": "pass",
      "bob/frog.js": "pass",
      "cy/notes.js": "unloadable",
      "di/one.js": "pass",
      "di/two.js": "unloadable",
    });
  });

  test("may be a link, which is followed once, and may not link to what lies outside it", async () => {
    classOf("elsewhere", { "ann/a.js": RIGHT, "secret.js": "SECRET(" });
    const { byFile, rows } = await verdicts("links", {
      ann: ["../elsewhere/ann"],
      again: ["."],
      "bob/b.js": WRONG,
      "bob/loop": ["."],
      "bob/up": [".."],
      "cy/c.js": ["../../elsewhere/secret.js"],
      "cy/theirs": ["../bob"],
      "cy/theirs.js": ["../bob/b.js"],
      di: ["bob"],
      ed: ["nowhere"],
    });
    expect(byFile).toEqual({
      "ann/a.js": "pass",
      "bob/b.js": "wrong",
      again: "unloadable",
      "cy/c.js": "unloadable",
      "cy/theirs.js": "unloadable",
      di: "unloadable",
      ed: "unloadable",
    });
    expect(rows[3].detail).toContain("leads out of cy");
    expect(rows[5].detail).toBe("it is a link to bob");
  });

  test.runIf(process.platform === "linux")(
    "may be a pipe, or have a name that is not UTF-8",
    async () => {
      mkdirSync(join(folder, "odd"));
      execFileSync("mkfifo", [join(folder, "odd/a.js")]);
      writeFileSync(Buffer.from(join(folder, "odd/Jos\xe9.js"), "latin1"), RIGHT);
      mkdirSync(Buffer.from(join(folder, "odd/Zo\xeb"), "latin1"));
      writeFileSync(Buffer.from(join(folder, "odd/Zo\xeb/z.js"), "latin1"), RIGHT);
      const { byFile, rows } = await verdicts("odd", {});
      expect(byFile).toEqual({
        "a.js": "unloadable",
        "Jos\udce9.js": "pass",
        "Zo\udceb/z.js": "pass",
      });
      expect(rows[0].detail).toContain("a pipe");
      // As a shell's wildcard gives it.
      expect((await run(["judge", "odd/Jos\ufffd.js", ...FEW])).status).toBe(0);
    },
  );

  test("cannot stop the class with an answer that is hard to print", async () => {
    const deep = `{"ms":1,"heard":[{"answer":${"[".repeat(30_000)}${"]".repeat(30_000)}}]}`;
    const { byFile } = await verdicts("deep", {
      "a.js": `const canCross = () => require("fs").writeSync(3, 'frog-jump ${deep}\\n');`,
      "b.js": RIGHT,
    });
    expect(byFile).toEqual({ "a.js": "crash", "b.js": "pass" });
  });
});
