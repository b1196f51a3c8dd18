// Module hooks that supply the solution's own source, and let it import TypeScript. They only pass
// on what `next` returns, so they serve as Node's synchronous hooks and as its older ones.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { readSource, TYPESCRIPT } from "../source.js";
import { stripTypes } from "./strip.js";

type Hook = (
  name: string,
  context: { parentURL?: string },
  next: (name: string, context: object) => unknown,
) => unknown;

let entry: { url: string; source: string };

export function initialize(data: typeof entry): void {
  entry = data;
}

/** In TypeScript, "./helper.js" and "./helper" both stand for helper.ts, as .mjs does for .mts and .cjs for .cts. */
export const resolve: Hook = (specifier, context, next) => {
  const { parentURL = "" } = context;
  const implied =
    TYPESCRIPT.test(parentURL) &&
    specifier.startsWith(".") &&
    !existsSync(new URL(specifier, parentURL));
  return next(implied ? specifier.replace(/(?:\.([cm]?)js)?$/, ".$1ts") : specifier, context);
};

export const load: Hook = (url, context, next) => {
  if (url !== entry.url && !TYPESCRIPT.test(url)) return next(url, context);
  const file = fileURLToPath(url);
  const source = url === entry.url ? entry.source : stripTypes(readSource(file), file);
  return { format: "module", source, shortCircuit: true };
};
