import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { command, workspace } from "../test/run.js";
import { solution, TRUST } from "./solution.js";

const { folder, run, write } = workspace();
const judge = async (...args) => {
  const { status, stdout, stderr } = await run(["judge", ...args, ...TRUST, "--format", "json"]);
  return { status, stderr, ...JSON.parse(stdout || "{}") };
};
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

  test("a wrong one is shown a short river, the right route, a hint and its score", async () => {
    expect(await run(`judge never-slows.js --timeout 600 ${TRUST}`)).toEqual({
      status: 1,
      stderr: "",
      stdout: expect.stringContaining(`Wrong answer: canCross: expected true, got false
River: [0,1,3,4]
It can be crossed, by the route [0,1,3,4]
Its jumps: 1 2 1
Hint: It wrongly says no only where every route slows down. The usual cause is a missing case: the jump of k - 1.
Found with: a small river
Score: 0%. Groups failed: small, named, random, families, fragile.
  small: Wrong answer, on [0,1,3,4]: expected true, got false
`),
    });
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
    [[], "give one solution"],
    [["gone.py"], "there is no such file"],
    [[write("a.go", "")], "--command"],
    [[write("\x1b[2J.js", "let a;\nlet a;")], "\\u001b[2J.js:2"],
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
    expect(right).toMatchObject({
      status: 0,
      rivers: 2,
      timesTextbook: null,
      score: 1,
      groups: [{ name: "input", passed: true }],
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
