// Bundles the frog-jump command into `dist`. npm runs this when it installs the repository, with
// only the root's dependencies present and nothing else built.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import "./build-wasm.js";
import { bundle, drivers, ROOT, replace } from "./bundle.js";

/** @param {string} folder */
const manifest = (folder) => JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));

const strategies = readdirSync(join(ROOT, "packages")).filter((name) => {
  try {
    return manifest(`packages/${name}`).keywords.includes("frog-jump-strategy");
  } catch {
    return false;
  }
});
// Each is imported only when it is chosen.
const loaders = strategies.map(
  (name) => `${JSON.stringify(name)}: () => import(${JSON.stringify(`@frog-jump/${name}`)})`,
);
const contents = `#!/usr/bin/env node
import { main } from "./packages/tools/cli/src/main.ts";
await main({ ${loaders} });`;

const dist = join(ROOT, "dist");
const command = bundle({
  stdin: { contents, resolveDir: ROOT },
  outdir: dist,
  entryNames: "frog-jump",
  external: Object.keys(manifest(".").dependencies ?? {}),
});
replace(dist, [...command, ...drivers(dist)]);
