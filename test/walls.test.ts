// Which package may use which. An import that its manifest does not declare fails to compile, so the manifests tell all.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { declaredBy, packages, published, ROOT, SOURCE } from "./workspace.js";

const isTool = ({ folder }) => dirname(folder) === join(ROOT, "packages/tools");
const namesOf = (some) => [...new Set(some.map(({ name }) => name))].sort();
const named = (name) => packages.find((one) => one.name === name);

/** All that a package uses, directly or not. */
function below(one, above = []) {
  expect(above, "these use each other in a circle").not.toContain(one.name);
  const direct = declaredBy(one);
  return [...direct, ...direct.flatMap((other) => below(other, [...above, one.name]))];
}

function sourceOf({ folder }) {
  return readdirSync(join(folder, "src"), { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => readFileSync(join(folder, "src", file), "utf8"))
    .join("\n");
}

test("only a tool or a program uses a tool", () => {
  const users = packages.filter((one) => below(one).some(isTool) && !isTool(one));
  expect(namesOf(users)).toEqual([]);
});

test("terminal and runner know nothing of rivers or verdicts", () => {
  expect(namesOf(below(named("runner")))).toEqual(["present", "terminal"]);
});

test.each(["bench", "playground", "packages/tools/cli"])(
  "nothing can be imported from %s",
  (folder) => {
    expect(JSON.parse(readFileSync(join(ROOT, folder, "package.json")))).not.toHaveProperty(
      "exports",
    );
  },
);

test("only auto and routes are built from the strategies' insides", () => {
  const users = packages.filter((one) => /"@frog-jump\/[\w-]+\/internal"/.test(sourceOf(one)));
  expect(namesOf(users)).toEqual(["auto", "routes"]);
});

test.each(published)(
  "$name publishes each entry that is built, without its source",
  ({ manifest }) => {
    const built = Object.entries(manifest.exports).filter(([, to]) => to.default);
    const expected = built.map(([entry, to]) => [entry, { ...to, [SOURCE]: undefined }]);
    expect(manifest.publishConfig?.exports ?? manifest.exports).toEqual(
      Object.fromEntries(expected),
    );
  },
);
