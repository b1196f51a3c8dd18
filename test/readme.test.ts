import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { ours, ROOT } from "./workspace.js";

const packages = ours.map(({ name }) => name);
const readmes = [
  "README.md",
  "docs/api.md",
  ...packages.map((name) => `packages/${name}/README.md`),
];

// Each line of the form `expression; // value` becomes an assertion, run on the built package.
test.each(readmes)("the examples in %s do what they say", (readme) => {
  const text = readFileSync(join(ROOT, readme), "utf8");
  // The one that needs a solver of the reader's own is run by e2e/install.test.ts.
  const examples = [...text.matchAll(/```js\n(import .*?)```/gs)].filter(
    ([code]) => !code.includes("my-solver"),
  );
  expect(examples.length).toBeGreaterThan(0);
  for (const [, example] of examples) {
    const program = example
      .replace(/@frog-jump\/([\w-]+)/, (_, name) =>
        pathToFileURL(join(ROOT, "packages", name, "dist/index.js")),
      )
      .replace(/^(.+); \/\/ (.+)$/gm, "assert.deepStrictEqual($1, $2);");
    expect(program).toContain("assert.deepStrictEqual(");
    execFileSync(process.execPath, ["--input-type=module"], {
      timeout: 20_000,
      input: `import assert from "node:assert";\n${program}`,
    });
  }
});

test.each(packages)("the README of %s points to no file that its tarball lacks", (name) =>
  expect(readFileSync(join(ROOT, "packages", name, "README.md"), "utf8")).not.toMatch(
    /docs\/|\]\(/,
  ),
);
