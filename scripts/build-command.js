// Bundles the frog-jump command into `dist`. npm runs this when it installs the repository, with
// only the root's dependencies present and nothing else built.
import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { buildSync } from "esbuild";
import "./build-wasm.js";
import { bundle, drivers, replace } from "./bundle.js";
import { packages, ROOT, SOURCE, strategies } from "./workspace.js";

const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const { dependencies, version } = manifest;

// npm knows nothing of the workspace, and has not linked its packages as pnpm does.
if (!existsSync(join(ROOT, "packages/tools/cli/node_modules"))) {
  mkdirSync(join(ROOT, "node_modules/@frog-jump"), { recursive: true });
  for (const { folder, manifest } of packages) {
    const link = join(ROOT, "node_modules", manifest.name);
    if (!existsSync(link)) symlinkSync(folder, link, "junction");
  }
}

/**
 * Code that imports a strategy when it is chosen. A draft that cannot be bundled fails only then.
 * @param {string} folder
 */
function loaderOf(folder) {
  const entry = join(folder, "src/index.ts");
  try {
    const quietly = /** @type {const} */ ({ write: false, logLevel: "silent" });
    buildSync({ entryPoints: [entry], conditions: [SOURCE], bundle: true, ...quietly });
    return `() => import(${JSON.stringify(entry)})`;
  } catch (error) {
    return `() => Promise.reject(new UsageError(${JSON.stringify(Object(error).message)}))`;
  }
}

const loaders = strategies.map(
  ({ name, folder }) => `${JSON.stringify(name)}: ${loaderOf(folder)}`,
);
const contents = `#!/usr/bin/env node
import { UsageError } from "@frog-jump/terminal";
import { main } from "./src/main.ts";
await main({ ${loaders} }, ${JSON.stringify(version)});`;

const dist = join(ROOT, "dist");
const command = bundle({
  stdin: { contents, resolveDir: join(ROOT, "packages/tools/cli") },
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
