import { execSync } from "node:child_process";
import { expect, test } from "vitest";

const program = `
  import { canCross, solve } from "${new URL("../dist/index.js", import.meta.url)}";
  let usable = true;
  try { new WebAssembly.Memory({ initial: 1 }); } catch { usable = false; }
  console.log(JSON.stringify([usable, canCross([0, 1, 3, 6]), solve([0, 1, 2, 3, 6]).path]));`;
const run = (command) =>
  JSON.parse(execSync(`${command} --input-type=module`, { input: program, stdio: "pipe" }));
const node = `"${process.execPath}"`;

test("without WebAssembly, the portable engine answers", () => {
  expect(run(`${node} --jitless`)).toEqual([false, true, [0, 1, 3, 6]]);
});

test.runIf(process.platform === "linux")("so it does without the address space for it", () => {
  expect(run(`ulimit -v 4000000 && ${node}`).slice(1)).toEqual([true, [0, 1, 3, 6]]);
});
