import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { git, unboundEnv } from "../src/git.js";

test("a download inside another repository is not taken for a part of it", async () => {
  const outer = mkdtempSync(join(tmpdir(), "frog-jump-"));
  onTestFinished(() => rmSync(outer, { recursive: true }));
  execFileSync("git", ["init", "--quiet", "--initial-branch=theirs", outer], {
    env: await unboundEnv(),
  });
  mkdirSync(join(outer, "download"));
  const branch = (root) => git(root, ["branch", "--show-current"]);
  expect(await branch(outer)).toBe("theirs");
  await expect(branch(join(outer, "download"))).rejects.toThrow("not a git repository");
});
