// Builds the package in the working directory into a `dist` that stands alone. The workspace
// packages that it uses are not its dependencies, so their code and types go inside it.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { checkTypes, rollUpTypes } from "./build-types.js";
import "./build-wasm.js";
import { checkCacheable } from "./cacheable.js";
import { entriesOf, failureIn, ROOT, SOURCE } from "./workspace.js";

const folder = process.cwd();
const dist = join(folder, "dist");
const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const entries = entriesOf(manifest);

rmSync(dist, { recursive: true, force: true });
try {
  const sources = checkTypes(folder);
  const bundled = bundle();
  if (!process.env.WITHOUT_DECLARATIONS) await rollUpTypes(folder, sources, entries);
  checkCacheable(manifest.name, [...sources, ...bundled]);
} catch (error) {
  const { message } = Object(error);
  console.error(message);
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(join(folder, "build"), { recursive: true });
  writeFileSync(failureIn(folder), message);
  process.exitCode = 1;
}

/** Returns the files that went into the bundles. */
function bundle() {
  const { dependencies, peerDependencies } = manifest;
  const { metafile } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: entries.map((entry) => join(folder, `src/${entry}.ts`)),
    outdir: dist,
    conditions: [SOURCE],
    external: ["node:*", ...Object.keys({ ...dependencies, ...peerDependencies })],
    bundle: true,
    format: "esm",
    platform: "neutral",
    target: "es2022",
    // Bundling turns `const` into `var`, which V8 reloads on every use; this inlines the numbers.
    minifySyntax: true,
    metafile: true,
    logLevel: "silent",
  });
  return Object.keys(metafile.inputs).map((file) => resolve(ROOT, file));
}
