import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { randomRiver } from "@frog-jump/rivers";
import { expect, onTestFinished, test, vi } from "vitest";
import { parseOptions } from "../src/options.js";
import { limitsFromNow } from "../src/solve.js";
import { command, workspace } from "./run.js";

const { folder, run, write } = workspace();
write("stones.txt", "0,1,3,5,6,8,12,17");
const ramp = (size) => Array.from({ length: size }, (_, k) => (k * (k + 1)) / 2).join("\n");

test.each([
  ["0,1,3,5,6,8,12,17", "Crossable in 6 jumps.\nRoute: 0 1 3 5 8 12 17\nJumps: 1 2 2 3 4 5"],
  ["0 1 2 5", "Not crossable: the furthest stone in reach is 2, and the last is 5."],
  ["7", "Crossable: the frog starts on the last stone, 7."],
  ["-3,-2,0 --format json", '{"crossable":true,"path":[-3,-2,0]}'],
  ["-- --format json -3 -2 5", '{"crossable":false,"furthest":-2}'],
  // Each strategy has its own path across this one.
  [
    "--solver bitset-dp --format json 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32",
    '{"crossable":true,"path":[0,1,3,6,10,14,19,25,32]}',
  ],
  [
    "--solver bfs --format json 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32",
    '{"crossable":true,"path":[0,1,3,6,10,15,21,26,32]}',
  ],
  [
    "--solver memo-dfs --format json 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32",
    '{"crossable":true,"path":[0,1,3,6,10,15,21,27,32]}',
  ],
  ["--solver auto --format bit 0,1", "1"],
  ["--counted --format bit 4 0 1 2 5", "0"],
  [
    "[0,1] [0,2]",
    "River 1, line 1:\nCrossable in 1 jump.\nRoute: 0 1\nJumps: 1\n\nRiver 2, line 1:\nNot crossable: the furthest stone in reach is 0, and the last is 2.",
  ],
  [
    "--explain --format json 0,1,2,3,7",
    '{"crossable":false,"furthest":3,"arrivals":[1,2],"next":7}',
  ],
  [
    "--explain --format json --input stones.txt",
    '{"crossable":true,"path":[0,1,3,5,8,12,17],"routes":1,"unusable":[6]}',
  ],
  ["--solver memo-dfs --format bit 0,2", "0"],
  ["--input stones.txt --format=bit --max-memory 1.5MiB", "1"],
  [
    "--states --explain [0,1,2,3,9,10] [5]",
    "River 1, line 1:\nNot crossable: the furthest stone in reach is 3, and the last is 10.\nThe frog gets stuck at 3. It arrives with a jump of 1 or 2, so its next is 1, 2 or 3.\nNo stone lies there: the next is at 9, a gap of 6.\n0: 0\n1: 1\n2: 1\n3: 1 2\n9: none\n10: none\n\nRiver 2, line 1:\nCrossable: the frog starts on the last stone, 5.\nThere is exactly 1 route.\nEvery stone is on some route.\n5: 0",
  ],
  [
    "--states --format json 0,1,5",
    '{"crossable":false,"furthest":1,"states":[{"position":0,"jumps":[0]},{"position":1,"jumps":[1]}]}',
  ],
  ["--version", JSON.parse(readFileSync(join(command, "../../package.json"), "utf8")).version],
])("frog-jump %s", async (args, output) => {
  expect(await run(args)).toEqual({ status: 0, stdout: `${output}\n`, stderr: "" });
});

test.each([
  ["0,3,1", 2, "arguments: line 1, column 5: 1 comes after 3"],
  ...["bench", "hunt", "playground"].map((name) => [
    `${name} --size 9`,
    2,
    `in a clone of the repository: there, run npx -y pnpm@12 ${name}`,
  ]),
  ["stones.txt", 2, "put --input before it"],
  ["--input missing.txt", 2, "missing.txt: there is no such file"],
  ["--input a --input b", 2, "one file at a time"],
  ["--input stones.txt 0,1", 2, "not both"],
  ["", 2, "standard input: there are no stones"],
  ["--solver dfs 0", 2, "memo-dfs"],
  ["--fromat bit 0", 2, "(Did you mean --format?); the options are --input, --solver, --format"],
  [[""], 2, "arguments: there are no stones"],
  ["0,1,\x1b[2J", 2, '"\\u001b[2J" is not a number'],
  ["--input \x9b.txt", 2, "\\u009b.txt: there is no"],
  ["--check 0,1", 2, "needs a stated answer"],
  ["--explain --format bit 0", 2, "--explain needs"],
  ["--states --format bit 0", 2, "--states needs"],
  ["--plot a.svg [0] [1]", 2, "--plot draws one river"],
  ["--input stones.txt --plot stones.txt", 2, "uses that file"],
  ["--format bit -- --check", 2, '"--check" is not a number'],
  ["--timeout 0 0", 2, "a positive number of seconds"],
  ["--max-memory lots 0", 2, "Use a positive size"],
  ["--solver bitset-dp --max-memory 0.125KB 0,1,3", 3, "the limit is 128:"],
  ["--solver bitset-dp --max-memory 8 0,1,3", 3, "the limit is 8: raise --max-memory"],
])("frog-jump %s fails in one line", async (args, status, message) => {
  const result = await run(args);
  expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
  expect(result.stderr).toMatch(/^frog-jump: .*\n$/);
});

test("standard input is read, notes go to stderr, and a long route is shortened", async () => {
  const { stdout, stderr } = await run("", `position\n${ramp(100)}`);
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
  expect(() => parseOptions([], {}, "", true)).toThrow(expect.objectContaining({ exitCode: 0 }));
  expect(write.mock.calls.join()).toContain("Usage: frog-jump");
});

test("a stated answer that is wrong is a warning, and with --check a failure", async () => {
  const file = "[0,1]\ntrue\n[0,2]\ntrue\n[0,1,3] true";
  const stderr =
    "frog-jump: standard input: river 2, line 4: the stated answer is true, but it is false.\n";
  expect(await run("--format bit", file)).toEqual({ status: 0, stdout: "1\n0\n1\n", stderr });
  expect(await run("--format bit --check", file)).toEqual({
    status: 1,
    stdout: "1\n0\n1\n",
    stderr,
  });
});

test.each([
  ["", "[0,3,1]", 2, "river 2, line 2, column 6"],
  [
    "--solver bitset-dp --max-memory 400",
    `[${ramp(99).replaceAll("\n", ",")}]`,
    3,
    "river 2, line 2: This river needs",
  ],
])("the lines before a bad river stand", async (flags, bad, status, message) => {
  const result = await run(`--format bit ${flags}`, `[0,2]\n${bad}\n[0,1]`);
  expect(result).toEqual({ status, stdout: "0\n", stderr: expect.stringContaining(message) });
});

const open = (size) => [...Array(size).keys()].join(" ");
test.each([
  ["0 1 2 3 4", "There are 3 routes.\nEvery stone is on some route.\n"],
  [open(60), "There are more than 1,000,000 routes.\n"],
  ["0 1 3 5 6 8 12 17", "There is exactly 1 route.\nNo route uses the stone at 6.\n"],
  [
    "0 1 2 3 7",
    "stuck at 3. It arrives with a jump of 1 or 2, so its next is 1, 2 or 3.\nNo stone lies there: the next is at 7, a gap of 4.\n",
  ],
])("--explain %#", async (stones, words) => {
  expect((await run("--explain", stones)).stdout).toContain(words);
});

test.each(["--explain", "--states"])(
  "if only %s passes the memory limit, the verdict is still printed",
  async (flag) => {
    const result = await run(`${flag} --max-memory 20000`, open(2000));
    expect(result).toMatchObject({ status: 3, stdout: expect.stringMatching(/^Crossable/) });
  },
);

test.each([
  ["one.svg", "7", "Crossable in 0 jumps"],
  ["far.svg", "0 1 9007199254740991", "goes on to 9007199254740991"],
  ["dots.svg", open(300), "<circle"],
  ["bins.svg", `${open(20_000)} 20140 20277`, "the frog gets to 20140"],
])("--plot draws %s in under 1 MB", async (file, stones, expected) => {
  expect((await run(`--plot ${file}`, stones)).status).toBe(0);
  const svg = readFileSync(join(folder, file), "utf8");
  expect(svg).toContain(expected);
  expect(svg).not.toMatch(/NaN|⚠/);
  expect(svg.length).toBeLessThan(1e6);
});

test("--plot draws an arc for each jump, a dot for each state, and unused stones faint", async () => {
  await run("--input stones.txt --plot river.svg");
  const svg = readFileSync(join(folder, "river.svg"), "utf8");
  const [above, below] = svg.split("<svg").slice(2);
  const points = [...above.match(/"line".*? d="(.*?)"/)[1].matchAll(/([\d.]+),([\d.]+)/g)];
  const ground = points.filter(([, , y]) => y === points[0][2]).map(([, x]) => x);
  const stones = [...above.matchAll(/<circle fill="(.*?)".*? cx="(.*?)"/g)];
  const xs = (colour) => stones.filter((dot) => dot[1] === colour).map(([, , x]) => Math.round(x));
  expect([...new Set(ground.map(Math.round))]).toEqual(xs("#222"));
  expect([xs("#222").length, xs("#c8c8c8").length]).toEqual([7, 1]);
  expect(below.match(/<circle r="4"/g)).toHaveLength(10);
});

test("each call on a river gets only the time that is left", () => {
  const now = vi.spyOn(performance, "now").mockReturnValue(0);
  onTestFinished(now.mockRestore);
  const limits = limitsFromNow({ timeout: 2 });
  now.mockReturnValue(1500);
  expect(limits.timeoutMs).toBe(500);
});

test("--timeout is one deadline for the verdict and its explanation", async () => {
  // Each reading of this clock takes a second.
  const clock = write("clock.cjs", "let ms = 0; performance.now = () => (ms += 1000);");
  const within = (flags) =>
    run(flags, open(20_000), { NODE_OPTIONS: `-r ${JSON.stringify(join(folder, clock))}` });
  const stderr = expect.stringContaining("s: raise --timeout");
  expect(await within("--timeout 1")).toEqual({ status: 3, stdout: "", stderr });
  const stdout = expect.stringMatching(/^Crossable.*route\.\n$/s);
  expect(await within("--timeout 12")).toEqual({ status: 0, stdout, stderr: "" });
  expect(await within("--timeout 12 --explain")).toEqual({ status: 3, stdout, stderr });
});

test("the default strategy is auto", async () => {
  const { solver } = parseOptions(["0"], { auto: async () => ({ solver: "it" }) }, "", false);
  expect(await solver()).toBe("it");
});

test("after --, a name that starts with a dash is a file's", async () => {
  const file = write("-a.js", "const canCross = () => true;");
  expect((await run(`judge --input stones.txt -- ${file}`)).status).toBe(0);
});

test("--timeout refuses a strategy that does not honour it", async () => {
  const strategies = { old: async () => ({ solver: {} }) };
  const { solver } = parseOptions(
    ["--solver", "old", "--timeout", "1", "0"],
    strategies,
    "",
    false,
  );
  await expect(solver()).rejects.toThrow("old does not");
});

test("generate random prints a crossable level, of as few as 5 stones", async () => {
  const { stdout } = await run("generate random --size 5 --seed 9");
  expect(JSON.parse(stdout)).toEqual(randomRiver(5, { seed: 9 }));
  expect(await run("generate random --size 200k")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Use 5 to 100000"),
  });
});

test("--plot warns of a name that is not an SVG's", async () => {
  const runs = await Promise.all(["a.png", "a.SVG"].map((file) => run(`0,1 --plot ${file}`)));
  expect(runs.map(({ stderr }) => stderr.includes("--plot writes SVG"))).toEqual([true, false]);
});

test("--field names the river, and is the remedy where a file has two", async () => {
  const file = write("two-columns.csv", "Stone,Metres\n7,0\n8,1\n9,5\n");
  expect(await run(`--input ${file}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--field NAME"),
  });
  expect((await run(`--input ${file} --field metres --format bit`)).stdout).toBe("0\n");
});

// On Windows a link needs rights that most users lack, and there is no /dev.
test.skipIf(process.platform === "win32")(
  "--plot writes neither through a link to its input nor to a device",
  async () => {
    symlinkSync("stones.txt", join(folder, "link.svg"));
    for (const [args, why] of [
      ["--input stones.txt --plot link.svg", "uses that file"],
      ["0,1 --plot /dev/stdout", "name a file of its own"],
    ])
      expect(await run(args)).toEqual({
        status: 2,
        stdout: "",
        stderr: expect.stringContaining(why),
      });
  },
);
