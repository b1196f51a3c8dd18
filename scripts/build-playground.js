// Builds the playground into one file, with its styles, its script and its worker's inside it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import "./build-wasm.js";
import { notices, orExit, replace } from "./bundle.js";
import { ROOT, SOURCE } from "./workspace.js";

const folder = join(ROOT, "playground");
/** @type {string[]} */
const inputs = [];

/**
 * @param {string} entry
 * @param {Record<string, string>} [define]
 */
function bundle(entry, define) {
  const { outputFiles, metafile } = orExit(() =>
    buildSync({
      absWorkingDir: ROOT,
      entryPoints: [join(folder, "src", entry)],
      conditions: [SOURCE, "module"],
      target: "es2022",
      bundle: true,
      minify: true,
      write: false,
      metafile: true,
      define,
    }),
  );
  inputs.push(...Object.keys(metafile.inputs));
  return outputFiles[0]?.text ?? "";
}

const WORKER_SOURCE = JSON.stringify(bundle("race/worker.ts"));
const parts = new Map([
  ["style", `<style>${bundle("style.css")}</style>`],
  ["script", `<script>${bundle("main.tsx", { WORKER_SOURCE })}</script>`],
  ["notices", `<!-- It contains:\n\n${notices(inputs).replaceAll("--", "- -")}\n-->`],
]);
const template = readFileSync(join(folder, "src/index.html"), "utf8");
const page = template.replace(/<!-- (\w+) -->/g, (_, name) => parts.get(name) ?? "");

const path = join(folder, "dist/index.html");
replace(join(folder, "dist"), [{ path, contents: Buffer.from(page) }]);
if (process.argv.includes("--say-where")) console.log(path);
