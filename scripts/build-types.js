// A published package's types: the check of them, and one file of declarations for each entry.
import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { packages, ROOT, SOURCE } from "./workspace.js";

/**
 * Returns the workspace's files that the package is made of. Throws the compiler's message.
 * @param {string} folder
 */
export function checkTypes(folder) {
  tsc(folder);
  const files = tsc(folder, "--listFilesOnly").trim().split(/\r?\n/);
  const isOurs = (/** @type {string} */ file) => !relative(ROOT, file).includes("node_modules");
  return files.filter(isOurs).map((file) => resolve(ROOT, file));
}

/**
 * @param {string} folder
 * @param {string[]} files
 * @param {string[]} entries
 */
export async function rollUpTypes(folder, files, entries) {
  // Loading it takes longer than a whole build without declarations.
  const { Extractor, ExtractorConfig } = await import("@microsoft/api-extractor");
  const outDir = join(folder, "dist/declarations");
  const declarationOf = (/** @type {string} */ file) =>
    join(outDir, relative(ROOT, file)).replace(/\.ts$/, ".d.ts");

  // The compiler writes declarations for another package's files only if they are listed.
  const emitting = {
    noEmit: false,
    noCheck: true,
    emitDeclarationOnly: true,
    rootDir: ROOT,
    outDir,
  };
  const project = { extends: "../../tsconfig.json", compilerOptions: emitting, files, include: [] };
  mkdirSync(outDir, { recursive: true });
  writeFileSync(join(outDir, "tsconfig.json"), JSON.stringify(project));
  tsc(outDir);

  // The extractor reads only declarations, so each package's exports are led to those of its source.
  const paths = Object.fromEntries(
    packages.flatMap(({ folder, manifest }) =>
      Object.entries(manifest.exports ?? {}).flatMap(([entry, to]) =>
        to[SOURCE]
          ? [[manifest.name + entry.slice(1), [declarationOf(join(folder, to[SOURCE]))]]]
          : [],
      ),
    ),
  );
  const compilerOptions = {
    module: "nodenext",
    lib: ["es2023"],
    types: [],
    skipLibCheck: true,
    paths,
  };
  for (const entry of entries) {
    const types = declarationOf(join(folder, `src/${entry}.ts`));
    const config = ExtractorConfig.prepare({
      configObjectFullPath: undefined,
      packageJsonFullPath: join(folder, "package.json"),
      configObject: {
        projectFolder: folder,
        mainEntryPointFilePath: types,
        newlineKind: "lf",
        compiler: { overrideTsconfig: { compilerOptions, files: [types] } },
        dtsRollup: { enabled: true, untrimmedFilePath: join(folder, `dist/${entry}.d.ts`) },
      },
    });
    if (!Extractor.invoke(config, { localBuild: true }).succeeded)
      throw new Error(`The types of ${relative(ROOT, folder)} cannot be put in one file.`);
  }
  rmSync(outDir, { recursive: true });
}

/**
 * Returns what the compiler printed, or throws that. Its paths are from the root.
 * @param {string} project
 */
function tsc(project, flags = "") {
  const command = `tsc --project "${relative(ROOT, project)}" ${flags}`;
  const { status, stdout, stderr } = spawnSync(command, {
    cwd: ROOT,
    shell: true,
    encoding: "utf8",
  });
  if (status !== 0) throw new Error((stdout + stderr).trim());
  return stdout;
}
