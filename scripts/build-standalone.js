// Builds the package in the working directory into a `dist` that stands alone. The workspace
// packages it uses are on no registry, so their code and types go inside it.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, posix } from "node:path";
import { buildSync } from "esbuild";

const { dirname, join, parse, relative } = posix;
const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const entries = Object.values(manifest.exports).map(({ default: file }) => parse(file).name);

rmSync("dist", { recursive: true, force: true });
execSync("tsc --noEmit false --emitDeclarationOnly --rootDir .. --outDir dist/all", {
  stdio: "inherit",
});
for (const entry of entries) {
  carry(`dist/all/${basename(process.cwd())}/src/${entry}.d.ts`, `dist/${entry}.d.ts`);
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

/**
 * Copies a declaration file, and those of the workspace that it imports.
 * @param {string} from
 * @param {string} to
 */
function carry(from, to) {
  if (existsSync(to)) return;
  mkdirSync(dirname(to), { recursive: true });
  writeFileSync(to, "");
  const specifier = /(?<=^(?:import|export) .* from "|import\(")[^"]+/gm;
  const text = readFileSync(from, "utf8").replace(specifier, (imported) => {
    const [, name] = imported.split("@frog-jump/");
    if (name) {
      carry(`../${name}/dist/index.d.ts`, `dist/${name}/index.d.ts`);
      return `./${relative(dirname(to), `dist/${name}/index.js`)}`;
    }
    const file = imported.replace(/\.js$/, ".d.ts");
    if (imported.startsWith(".")) carry(join(dirname(from), file), join(dirname(to), file));
    return imported;
  });
  writeFileSync(to, text);
}
