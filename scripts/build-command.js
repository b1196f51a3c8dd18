// Bundles the frog-jump command into `dist`. npm runs this when it installs the repository, with
// only the root's dependencies present and nothing else built.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import "./build-wasm.js";
import { bundle, drivers, ROOT, replace } from "./bundle.js";

const manifestIn = (/** @type {string} */ folder) =>
  JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));
const { dependencies, version } = manifestIn(".");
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
replace(dist, [...command, ...drivers(dist)]);
