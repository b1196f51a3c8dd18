// Bundles the frog-jump command into one file, straight from the source. npm runs this when it
// installs the repository, with only the root's dependencies present and nothing else built.
import { buildSync } from "esbuild";
import "./build-wasm.js";

buildSync({
  entryPoints: ["packages/cli/src/main.ts"],
  outfile: "dist/frog-jump.js",
  tsconfig: "tsconfig.json",
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  minifySyntax: true,
  // commander is CommonJS, and needs a `require` for Node's own modules.
  banner: {
    js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);',
  },
});
