// Builds the strategy in the working directory into a `dist` that stands alone. The workspace
// packages it uses are on no registry, so their code and the contract's types go inside it.
import { execSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

rmSync("dist", { recursive: true, force: true });
execSync("tsc --emitDeclarationOnly --outDir dist/types", { stdio: "inherit" });
const declarations = readFileSync("dist/types/index.d.ts", "utf8");
rmSync("dist/types", { recursive: true });

cpSync("../core-types/dist", "dist/core-types", {
  recursive: true,
  filter: (path) => !path.endsWith(".js"),
});
writeFileSync(
  "dist/index.d.ts",
  declarations.replaceAll("@frog-jump/core-types", "./core-types/index.js"),
);

buildSync({
  entryPoints: ["src/index.ts"],
  outfile: "dist/index.js",
  bundle: true,
  format: "esm",
  platform: "neutral",
  target: "es2022",
  // Bundling turns `const` into `var`, which V8 reloads on every use; this inlines the numbers.
  minifySyntax: true,
});
