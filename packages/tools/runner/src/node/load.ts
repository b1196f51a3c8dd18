// Loads a file as its author saved it, whatever its extension or the nearest package.json says.
import { realpathSync, writeSync } from "node:fs";
import Module, { createRequire } from "node:module";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction, constants } from "node:vm";
import { readSource, TYPESCRIPT } from "../source.js";
import { DECLARED, find, type Methods } from "./find.js";

/** An object of the declared names, for the end of the file, where every line keeps its number. */
const CAPTURE = `{ ${DECLARED.map((name) => `${name}: typeof ${name} === "undefined" ? undefined : ${name}`)} }`;
/** How V8 refuses `import`, `export`, `import.meta` and a top-level `await` in a script. */
const MODULE_SYNTAX = /import|export|await/;
const READS_INPUT = /stdin|readline|read(File)?Sync\(\s*0/i;

export async function load(file: string, skipsExamples: boolean): Promise<Methods | undefined> {
  silence();
  let source = readSource(file);
  if (TYPESCRIPT.test(file)) {
    source = (await import("./strip.js")).stripTypes(source, file);
    (await import("./require.js")).letRequireTypeScript();
  }
  const type = file.endsWith(".mjs") || isModule(source, file) ? "module" : "script";
  const { exit } = process;
  try {
    if (skipsExamples) source = (await import("./parse.js")).withoutExamples(source, type);
    if (READS_INPUT.test(source) || skipsExamples) {
      // It will find no input, or none of its examples' results, so its own program may fail, now or in a callback, or may exit.
      source = (await import("./parse.js")).forgiving(source, type);
      process.on("uncaughtException", () => {});
      process.exit = () => {
        throw new Error("it called process.exit");
      };
    }
    return type === "script" ? runScript(source, file) : await importModule(source, file);
  } catch (error) {
    const line =
      error instanceof SyntaxError &&
      type === "module" &&
      (await import("./parse.js")).faultyLine(source);
    throw line ? new SyntaxError(`${file}:${line}: ${(error as Error).message}`) : error;
  } finally {
    process.exit = exit;
  }
}

/** A stream keeps a callback for each write until the event loop turns, which in a driver is never. */
function silence(): void {
  process.stdout.write = () => true;
  process.stderr.write = (text: string | Uint8Array) => {
    try {
      writeSync(2, Buffer.from(text));
    } catch {
      // The pipe is full.
    }
    return true;
  };
}

function compile(source: string, filename: string) {
  return compileFunction(source, ["exports", "require", "module", "__filename", "__dirname"], {
    filename,
    importModuleDynamically: constants.USE_MAIN_CONTEXT_DEFAULT_LOADER,
  });
}

/** Throws any other syntax error, before something is added that could be blamed for it. */
function isModule(source: string, file: string): boolean {
  try {
    compile(source, file);
    return false;
  } catch (error) {
    const { message, stack = "" } = error as Error;
    const [, line = ""] = stack.split("\n");
    if (MODULE_SYNTAX.test(message + line)) return true;
    throw error;
  }
}

function runScript(source: string, file: string) {
  const module = { exports: {} };
  const { exports } = module;
  const script = compile(`${source}\n;return ${CAPTURE}`, file);
  const declared = script.call(exports, exports, createRequire(file), module, file, dirname(file));
  return find(module.exports, Object(declared));
}

async function importModule(source: string, file: string) {
  const url = pathToFileURL(realpathSync(file)).href;
  const data = { url, source: `${source}\n;export const __declared = ${CAPTURE}` };
  if ("registerHooks" in Module && typeof Module.registerHooks === "function") {
    const { initialize, ...hooks } = await import("./hooks.js");
    initialize(data);
    Module.registerHooks(hooks);
  } else {
    Module.register("./hooks.mjs", import.meta.url, { data });
  }
  const { __declared, ...exports } = await import(url);
  return find(exports, __declared);
}
