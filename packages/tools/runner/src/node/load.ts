// Loads a file as its author saved it, whatever its extension or the nearest package.json says.
// What goes wrong is left uncaught, since Node then prints the file and line.
import { realpathSync } from "node:fs";
import { createRequire, register } from "node:module";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction, constants } from "node:vm";
import { DECLARED, find, type Methods } from "./find.js";
import { javaScriptOf } from "./source.js";

/** An object of the declared names, for the end of the file, where every line keeps its number. */
const CAPTURE = `{ ${DECLARED.map((name) => `${name}: typeof ${name} === "undefined" ? undefined : ${name}`)} }`;
/** How V8 refuses `import`, `export`, `import.meta` and a top-level `await` in a script. */
const MODULE_SYNTAX = /import|export|await/;

export async function load(file: string): Promise<Methods> {
  const source = await javaScriptOf(file).catch((error) => refuse(error.message));
  const script = file.endsWith(".mjs") ? undefined : compileScript(source, file);
  const solution = script ? runScript(script, file) : await importModule(source, file);
  return (
    solution ??
    refuse(
      "found no canCross: it must export a solver or one function, or declare canCross or class Solution",
    )
  );
}

/** Undefined if the source is an ES module. */
function compileScript(source: string, filename: string) {
  const compile = (text: string) =>
    compileFunction(text, ["exports", "require", "module", "__filename", "__dirname"], {
      filename,
      importModuleDynamically: constants.USE_MAIN_CONTEXT_DEFAULT_LOADER,
    });
  try {
    // Alone first, so that an unclosed bracket is not blamed on what is added.
    compile(source);
  } catch (error) {
    const { message, stack = "" } = error as Error;
    const [, line = ""] = stack.split("\n");
    if (MODULE_SYNTAX.test(message + line)) return undefined;
    throw error;
  }
  return compile(`${source}\n;return ${CAPTURE}`);
}

function runScript(script: ReturnType<typeof compileFunction>, file: string) {
  const module = { exports: {} };
  const { exports } = module;
  const declared = script.call(exports, exports, createRequire(file), module, file, dirname(file));
  return find(module.exports, Object(declared));
}

async function importModule(source: string, file: string) {
  const url = pathToFileURL(realpathSync(file)).href;
  const data = { url, source: `${source}\n;export const __declared = ${CAPTURE}` };
  register("./hooks.mjs", import.meta.url, { data });
  const { __declared, ...exports } = await import(url).catch((error) => {
    // For any other error, Node would print a line of its own source.
    if (error instanceof SyntaxError) throw error;
    refuse(error?.stack ?? error);
  });
  return find(exports, __declared);
}

function refuse(why: string): never {
  process.stderr.write(`${why}\n`);
  process.exit(1);
}
