import { expect, test } from "vitest";
import { has, sandbox, secret, start, testReach } from "../test/sandbox.js";

testReach("c++");
testReach("javac");

test.runIf(sandbox && has("c++"))("a compiler cannot quote a private file", async () => {
  const error = await start("quote.cpp", `#include "${secret}"`, sandbox).catch((error) => error);
  expect(error.message).toContain("needs the file");
});
