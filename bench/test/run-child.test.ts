import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { runChild } from "../src/measure/run-child.js";

const folder = mkdtempSync(join(tmpdir(), "frog-jump-"));
const stonesFile = join(folder, "stones");
writeFileSync(stonesFile, Float64Array.of(0, 1, 3, 6));
afterAll(() => rmSync(folder, { recursive: true }));

function run(file, { op = "can-cross", timeout = 20 } = {}) {
  const job = {
    module: join(import.meta.dirname, "solvers", file),
    stonesFile,
    op,
    expected: { crossable: true },
  };
  return runChild(job, { timeout, megabytes: 200 }, new AbortController().signal);
}

test.each([
  ["liar.js", {}, "wrong", "canCross: expected true, got false"],
  ["fickle.js", {}, "wrong", "its answer changed on a later call"],
  ["vandal.js", {}, "wrong", "it changed the stones"],
  ["leap.js", { op: "solve" }, "wrong", "jump 1 is 6 long, after one of 0"],
  ["liar.js", { op: "solve" }, "skipped", "the module exports no solve"],
  ["hang.js", { timeout: 0.1 }, "timeout", "a call took over 0.1 s"],
  ["throw.js", {}, "crash", "no frogs today"],
  ["exit.js", {}, "crash", "the process ended with status 7"],
  ["hoard-buffers.js", {}, "out-of-memory", "it needs over 200 MB"],
  ["hoard-heap.js", {}, "out-of-memory", "it needs over 200 MB"],
])("%s %j is reported as %s", async (file, options, status, detail) => {
  expect(await run(file, options)).toEqual({ status, detail });
});

test("a CommonJS module that prints is measured like any other", async () => {
  expect(await run("chatty.cjs")).toMatchObject({ status: "ok" });
});

test("the peak is what one call held, and not the process or its parent", async () => {
  const { peakBytes } = await run("forty-megabytes.js");
  expect(Math.abs(peakBytes / 2 ** 20 - 40)).toBeLessThan(8);
});
