import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { languageOf, Room, Session, temporaryFolder } from "../src/index.js";

const hasCompiler = process.env.REQUIRE_TOOLCHAINS || spawnSync("c++", ["--version"]).status === 0;

test.runIf(hasCompiler)("each fault is a crash, under its own name and line", async () => {
  const file = join(temporaryFolder(), "faults.cpp");
  writeFileSync(
    file,
    `bool canCross(vector<int>& s) {
      if (s[0] == 2) delete new int[9];
      if (s[0] == 3) { int* volatile a = new int; delete a; delete a; }
      if (s[0] == 4) throw runtime_error("out of frogs");
      return true; }`,
  );
  const program = await languageOf(file).sanitized(new Room({ file, helpers: [] }));
  const fault = async (line) => {
    const session = await Session.start(program, { timeout: 60 });
    await session.load([[line]]);
    return session.call("canCross").catch(({ status, message }) => `${status}, ${message}`);
  };
  expect(await Promise.all([2, 3, 4].map(fault))).toEqual([
    "crash, line 2: alloc-dealloc-mismatch",
    "crash, line 3: double-free",
    "crash, line 4: out of frogs",
  ]);
});
