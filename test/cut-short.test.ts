import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";

const root = join(import.meta.dirname, "..");
const cwd = mkdtempSync(join(tmpdir(), "frog-jump-"));
afterAll(() => rmSync(cwd, { recursive: true }));
const env = {
  PATH: process.env.PATH,
  NODE: process.execPath,
  COMMAND: join(root, "dist/frog-jump.js"),
  BENCH: join(root, "bench/dist/main.js"),
  SAVED: join(root, "bench/test/results-format-2.json"),
};

/** Runs a program for which no file may pass 512 bytes. `out` has room for 12 more. */
function limited(line) {
  writeFileSync(join(cwd, "out"), "x".repeat(500));
  const input = "0,1,3";
  return spawnSync("sh", ["-c", `ulimit -f 1; "$NODE" ${line}`], {
    cwd,
    env,
    input,
    encoding: "utf8",
  });
}

describe.skipIf(process.platform === "win32")("on a full disk", () => {
  test.each([
    ['"$COMMAND" generate comb --size 2k', 1],
    ['"$COMMAND" 0,1,3', 1],
    ['"$COMMAND" --help', 1],
    ['"$COMMAND" judge --command "echo true" --input -', 2],
    ['"$BENCH" --list', 2],
  ])("%s says that its output was cut short", (line, status) => {
    const stderr = expect.stringContaining("cannot write the result: EFBIG");
    expect(limited(`${line} >> out`)).toMatchObject({ status, stderr });
  });

  test.each(['"$COMMAND" 0,1,3 --plot out', '"$BENCH" --from "$SAVED" --json out'])(
    "%s keeps the earlier file",
    (line) => {
      expect(limited(line)).toMatchObject({ status: 2, stderr: expect.stringContaining("EFBIG") });
      expect([readdirSync(cwd), readFileSync(join(cwd, "out"), "utf8")]).toEqual([
        ["out"],
        "x".repeat(500),
      ]);
    },
  );
});
