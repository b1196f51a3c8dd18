import { expect, test, vi } from "vitest";
import { compileError } from "../src/compile/report.js";
import { answers, testLanguage } from "./languages.js";

testLanguage("node");
testLanguage("python3");

test("a helper that keeps the pipes open neither hides an exit nor survives", async () => {
  const source = `const helper = require("node:child_process").spawn(process.execPath, ["-e", "setInterval(() => {}, 9)"], { stdio: "inherit" });
    function canCross() { console.error(helper.pid); process.exit(7); }`;
  const { status, message } = await answers("parent.js", source).catch((error) => error);
  expect(status).toBe("crash");
  await vi.waitFor(
    () => expect(() => process.kill(Number(message.match(/\d+$/)), 0)).toThrow("ESRCH"),
    9000,
  );
});

test("g++'s refusal to capture an array says to use a vector", () => {
  const report =
    "copy.cpp:4:9: sorry, unimplemented: capture of variably-modified type 'int [n][n]'";
  const { message } = compileError(report, new Map([["copy.cpp", "a.cpp"]]), "");
  expect(message).toMatch(/^a\.cpp:4: .* use a vector/);
});
