import { chmodSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { workspace } from "../test/run.js";
import { has, TRUST } from "./solution.js";

const { folder, run, write } = workspace();

test.runIf(has("javac"))("a submission cannot use a classmate's class", async () => {
  mkdirSync(join(folder, "java"));
  write(
    "java/A.java",
    "class A { boolean canCross(int[] s) { return false; } void main() { new Solution(); } }",
  );
  write("java/Solution.java", "class Solution { boolean canCross(int[] s) { return true; } }");
  const { stdout } = await run(["judge", "java", "--input", write("one.txt", "[0,1]"), ...TRUST]);
  expect(stdout).toMatch(/^java\/A.java +unloadable .*\njava\/Solution.java +pass /m);
});

test.runIf(has("c++"))(
  "a compiler with no C++23 and no sanitizers gives a pass, with a note",
  async () => {
    mkdirSync(join(folder, "old"));
    const script = `#!/bin/sh\ncase "$*" in *c++2b*|*sanitize*) echo "error: no" >&2; exit 1;; esac\nPATH="${process.env.PATH}" exec c++ "$@"`;
    chmodSync(join(folder, write("old/c++", script)), 0o755);
    const file = write(
      "past.cpp",
      "bool canCross(vector<int>& s) { return s[s.size()] != 7654321; }",
    );
    const env = { PATH: `${folder}/old:${process.env.PATH}` };
    expect(await run(["judge", file, "--input", write("two.txt", "[0,1]")], "", env)).toMatchObject(
      {
        status: 0,
        stderr: expect.stringContaining("no working sanitizers"),
      },
    );
  },
);

test.runIf(has("c++")).each([
  ["cannot compile at all", "echo 'error: the disk is full' >&2; exit 1", "the disk is full"],
  // On a disk that is mounted noexec, no file may be run.
  ["makes a program that may not be run", "touch frog-jump-solution", "noexec"],
])("a compiler that %s ends the run, and gives no mark", async (_, script, cause) => {
  mkdirSync(join(folder, cause));
  chmodSync(join(folder, write(`${cause}/c++`, `#!/bin/sh\n${script}`)), 0o755);
  const files = ["a", "b"].map((name) =>
    write(`${cause}/${name}.cpp`, "bool canCross(vector<int>&);"),
  );
  const env = { PATH: `${folder}/${cause}:${process.env.PATH}` };
  const { status, stdout, stderr } = await run(["judge", ...files, "--trust"], "", env);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  expect(stdout).not.toContain("unloadable");
});
