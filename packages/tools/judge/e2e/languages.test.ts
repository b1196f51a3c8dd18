import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { LANGUAGES } from "@frog-jump/runner";
import { describe, expect, test } from "vitest";
import { groupOf, ourGroups } from "../src/index.js";
import { saying, trial, verdictOn } from "../test/solutions.js";

const hasCompiler = process.env.REQUIRE_TOOLCHAINS || spawnSync("c++", ["--version"]).status === 0;
describe.runIf(hasCompiler).concurrent("C++", () => {
  const once = { groups: [groupOf("one", [trial([0, 1])])], shrinks: false };

  test("a read out of bounds is a crash that names its line", async () => {
    const source = "bool canCross(vector<int>& s) {\n  return s[s.size()] != 7654321;\n}";
    expect(await verdictOn("past.cpp", source, once)).toMatchObject({
      verdict: "crash",
      detail: expect.stringMatching(/^line 2: /),
    });
  });

  test("a finding in a global's initialiser is a crash", async () => {
    const source =
      "vector<int> a(1);\nint b = a.data()[1];\nbool canCross(vector<int>&) { return b != 7654321; }";
    expect(await verdictOn("global.cpp", source, once)).toMatchObject({
      verdict: "crash",
      detail: "line 2: heap-buffer-overflow",
    });
  });

  test("sanitizers that pass the time limit are dropped, with a note", async () => {
    const source =
      "bool canCross(vector<int>&) {\n#ifdef _GLIBCXX_ASSERTIONS\nfor (;;) getchar();\n#endif\nreturn true; }";
    expect(await verdictOn("costly.cpp", source, { ...once, timeout: 2 })).toMatchObject({
      verdict: "pass",
      notes: [saying("without sanitizers")],
    });
  });
});

describe.runIf(process.env.REQUIRE_TOOLCHAINS).concurrent.each(LANGUAGES)(
  "the textbook in $extensions.0",
  ({ textbook, extensions }) => {
    const rules = { groups: ourGroups("leetcode", 100) };
    const source = readFileSync(textbook, "utf8");

    test("passes every group, and is raced", async () => {
      const verdict = await verdictOn(`right${extensions[0]}`, source, rules);
      expect(verdict).toMatchObject({
        verdict: "pass",
        notes: [],
        lag: { trial: { family: expect.any(String) } },
      });
    });

    test("with no jump of k - 1, fails every group and is told why", async () => {
      const verdict = await verdictOn(
        `wrong${extensions[0]}`,
        source.replace("jump - 1,", "jump,"),
        rules,
      );
      expect([verdict.score, verdict.hint]).toEqual([0, saying("slows down")]);
    });
  },
);
