// Builds the package in the working directory into a `dist` that stands alone. The workspace
// packages that it uses are not its dependencies, so their code and types go inside it.
import { execSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { basename, parse, resolve } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { buildSync } from "esbuild";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const entries = Object.values(manifest.exports).map(({ default: file }) => parse(file).name);

rmSync("dist", { recursive: true, force: true });
execSync("tsc --noEmit false --emitDeclarationOnly --rootDir .. --outDir dist/all", {
  stdio: "inherit",
});
for (const entry of entries) {
  const types = resolve(`dist/all/${basename(process.cwd())}/src/${entry}.d.ts`);
  const compilerOptions = { module: "nodenext", lib: ["es2023"], types: [], skipLibCheck: true };
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: resolve("package.json"),
    configObject: {
      projectFolder: process.cwd(),
      mainEntryPointFilePath: types,
      // It knows a package only if that has a version, so the private ones that are bundled have one.
      bundledPackages: ["@frog-jump/*"],
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files: [types] } },
      dtsRollup: { enabled: true, untrimmedFilePath: resolve(`dist/${entry}.d.ts`) },
    },
  });
  if (!Extractor.invoke(config, { localBuild: true }).succeeded) process.exit(1);
}
rmSync("dist/all", { recursive: true });

buildSync({
  entryPoints: entries.map((entry) => `src/${entry}.ts`),
  outdir: "dist",
  // One set of paths for every file, or a package could be bundled both as source and as built.
  tsconfig: "tsconfig.json",
  external: ["node:*", ...Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies })],
  bundle: true,
  format: "esm",
  platform: "neutral",
  target: "es2022",
  // Bundling turns `const` into `var`, which V8 reloads on every use; this inlines the numbers.
  minifySyntax: true,
});
