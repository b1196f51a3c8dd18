// What the builds of the command and of the runner share.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";

export const ROOT = join(import.meta.dirname, "..");

/**
 * Bundles programs for Node, straight from the source. What they import lazily stays apart.
 * @param {import("esbuild").BuildOptions} options
 */
export function bundle(options) {
  const { outputFiles = [] } = buildSync({
    absWorkingDir: ROOT,
    tsconfig: "tsconfig.json",
    bundle: true,
    splitting: true,
    write: false,
    format: "esm",
    platform: "node",
    target: "node20",
    minifySyntax: true,
    // Some dependencies are CommonJS, and need these.
    banner: {
      js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url), __filename = import.meta.filename;',
    },
    ...options,
  });
  return outputFiles;
}

/**
 * The programs that the runner starts, for the folder `drivers` in `dist`.
 * @param {string} dist
 */
export function drivers(dist) {
  const outdir = join(dist, "drivers");
  const source = join(ROOT, "packages/tools/runner/drivers");
  const entryPoints = ["driver", "hooks", "reaper"].map(
    (name) => `packages/tools/runner/src/node/${name}.ts`,
  );
  return [
    ...bundle({ entryPoints, outdir, outExtension: { ".js": ".mjs" } }),
    ...readdirSync(source).map((name) => ({
      path: join(outdir, name),
      contents: readFileSync(join(source, name)),
    })),
  ];
}

/**
 * Makes `files` all that a folder holds. It touches only what differs, because the two ends of a
 * pipe such as `pnpm generate | pnpm solve` build at the same time.
 * @param {string} folder
 * @param {{ path: string, contents: Uint8Array }[]} files
 */
export function replace(folder, files) {
  for (const { path, contents } of files) {
    mkdirSync(join(path, ".."), { recursive: true });
    if (!existsSync(path) || !readFileSync(path).equals(contents))
      writeFileSync(path, contents, { mode: 0o755 });
  }
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const old = join(folder, name);
    if (!files.some(({ path }) => path.startsWith(old)))
      rmSync(old, { recursive: true, force: true });
  }
}
