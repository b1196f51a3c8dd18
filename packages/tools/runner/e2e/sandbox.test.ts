import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { required, sandbox, secret, start, testReach } from "../test/sandbox.js";

testReach("c++");
testReach("javac");

test.runIf(sandbox && (required || spawnSync("c++", ["--version"]).status === 0))(
  "a compiler cannot quote a private file",
  async () => {
    const error = await start("quote.cpp", `#include "${secret}"`, sandbox).catch((error) => error);
    expect(error.message).toContain("needs the file");
  },
);
