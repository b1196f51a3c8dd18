// Bundles the programs. That takes a moment, so it is done afresh each time, and none can be out of date.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { ROOT, SOURCE } from "./workspace.js";

/**
 * Runs a build. If the source has a fault, esbuild has printed it, and the process ends with nothing more.
 * @template T
 * @param {() => T} build
 */
export function orExit(build) {
  try {
    return build();
  } catch (error) {
    if (Object(error).errors) process.exit(1);
    throw error;
  }
}

/**
 * Bundles programs for Node, straight from the source. What they import lazily stays apart, and
 * the licences of what is bundled go beside them.
 * @param {import("esbuild").BuildOptions & { outdir: string }} options
 */
export function bundle(options) {
  const { outputFiles = [], metafile } = orExit(() =>
    buildSync({
      absWorkingDir: ROOT,
      conditions: [SOURCE, "module"],
      bundle: true,
      splitting: true,
      write: false,
      metafile: true,
      format: "esm",
      platform: "node",
      target: "node20",
      minifySyntax: true,
      // Some dependencies are CommonJS, and need these.
      banner: {
        js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url), __filename = import.meta.filename;',
      },
      ...options,
    }),
  );
  const path = join(options.outdir, "NOTICES.txt");
  return [
    ...outputFiles,
    { path, contents: Buffer.from(notices(Object.keys(metafile?.inputs ?? {}))) },
  ];
}

/**
 * The licence of each third-party package that these files are from.
 * @param {string[]} files
 */
export function notices(files) {
  const folders = files.flatMap((file) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  const notice = (/** @type {string} */ folder) => {
    const read = (/** @type {string} */ name) => readFileSync(join(ROOT, folder, name), "utf8");
    const { name, version, license } = JSON.parse(read("package.json"));
    const texts = readdirSync(join(ROOT, folder)).filter((name) =>
      /^(licen[cs]e|notice)/i.test(name),
    );
    return [`${name} ${version} (${license})`, ...texts.map(read)].join("\n\n");
  };
  return [...new Set(folders)].sort().map(notice).join("\n\n");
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
    ...bundle({ entryPoints: ["packages/toolkit/src/textbook.ts"], outdir }).slice(0, 1),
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
