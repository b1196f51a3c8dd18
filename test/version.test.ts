import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { published, ROOT } from "./workspace.js";

const read = (file) => readFileSync(join(ROOT, file), "utf8");
const { version } = JSON.parse(read("package.json"));

test.each(published)("$name has the command's version", ({ manifest }) =>
  expect(manifest.version).toBe(version),
);

test("the changelog has that version", () =>
  expect(read("CHANGELOG.md")).toContain(`\n## ${version}\n`));
