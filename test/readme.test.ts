import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { ROOT, strategies } from "./workspace.js";

const packages = [...strategies.map(({ folder }) => folder), "routes", "rivers"];
const readmes = [
  "README.md",
  "docs/api.md",
  ...packages.map((name) => `packages/${name}/README.md`),
];

// Each line of the form `expression; // value` becomes an assertion, run on the built package.
test.each(readmes)("the examples in %s do what they say", (readme) => {
  const text = readFileSync(join(ROOT, readme), "utf8");
  const examples = [...text.matchAll(/```js\n(import .*?)```/gs)];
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
