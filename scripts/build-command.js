// Bundles the frog-jump command into `dist`. npm runs this when it installs the repository, with
// only the root's dependencies present and nothing else built.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import "./build-wasm.js";
import { bundle, drivers, ROOT, replace } from "./bundle.js";
import { findStrategies } from "./strategies.js";

const { dependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
// Each is imported only when it is chosen.
const loaders = findStrategies(ROOT).map(
  ({ name }) => `${JSON.stringify(name)}: () => import(${JSON.stringify(`@frog-jump/${name}`)})`,
);
const contents = `#!/usr/bin/env node
import { main } from "./packages/tools/cli/src/main.ts";
await main({ ${loaders} });`;

const dist = join(ROOT, "dist");
const command = bundle({
  stdin: { contents, resolveDir: ROOT },
  outdir: dist,
  entryNames: "frog-jump",
  external: Object.keys(dependencies),
});
replace(dist, [...command, ...drivers(dist)]);
