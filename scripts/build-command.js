// Bundles the frog-jump command into `dist`. npm runs this when it installs the repository, with
// only the root's dependencies present and nothing else built.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import "./build-wasm.js";
import { bundle, drivers, ROOT, replace } from "./bundle.js";

const manifestIn = (/** @type {string} */ folder) =>
  JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));
const manifest = manifestIn(".");
const { dependencies, version } = manifest;
// Each strategy is imported only when it is chosen.
const loaders = readdirSync(join(ROOT, "packages"))
  .filter((name) => existsSync(join(ROOT, "packages", name, "package.json")))
  .filter((name) => manifestIn(`packages/${name}`).keywords?.includes("frog-jump-strategy"))
  .map((name) => `${JSON.stringify(name)}: () => import(${JSON.stringify(`@frog-jump/${name}`)})`);
const contents = `#!/usr/bin/env node
import { main } from "./packages/tools/cli/src/main.ts";
await main({ ${loaders} }, ${JSON.stringify(version)});`;

const dist = join(ROOT, "dist");
const command = bundle({
  stdin: { contents, resolveDir: ROOT },
  outdir: dist,
  entryNames: "frog-jump",
  external: Object.keys(dependencies),
});
const built = [...command, ...drivers(dist)];
replace(dist, built);

// pnpm packs and publishes this folder in place of the root. The root's README has links that work only in a
// clone, so the command has its own, with none.
const staged = join(ROOT, manifest.publishConfig.directory);
const { scripts, devDependencies, devEngines, publishConfig, files, ...published } = manifest;
const copy = (/** @type {string} */ file, name = file) => ({
  path: join(staged, name),
  contents: readFileSync(join(ROOT, file)),
});
replace(staged, [
  { path: join(staged, "package.json"), contents: Buffer.from(JSON.stringify(published, null, 2)) },
  copy("packages/tools/cli/README.md", "README.md"),
  ...["LICENSE", "docs/cli.md", "docs/judge.md"].map((file) => copy(file)),
  ...built.map(({ path, contents }) => ({ path: join(staged, relative(ROOT, path)), contents })),
]);
