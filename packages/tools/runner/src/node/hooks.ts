// Module hooks that supply the solution's own source, and let it import TypeScript.
import type { InitializeHook, LoadHook, ResolveHook } from "node:module";
import { fileURLToPath } from "node:url";
import { javaScriptOf, TYPESCRIPT } from "./source.js";

let entry: { url: string; source: string };

export const initialize: InitializeHook = (data) => {
  entry = data;
};

/** In TypeScript, "./helper.js" and "./helper" both stand for helper.ts. */
export const resolve: ResolveHook = async (specifier, context, next) => {
  try {
    return await next(specifier, context);
  } catch (error) {
    if (!TYPESCRIPT.test(context.parentURL ?? "") || !specifier.startsWith(".")) throw error;
    return next(specifier.replace(/(\.js)?$/, ".ts"), context);
  }
};

export const load: LoadHook = async (url, context, next) => {
  if (url !== entry.url && !TYPESCRIPT.test(url)) return next(url, context);
  const source = url === entry.url ? entry.source : await javaScriptOf(fileURLToPath(url));
  return { format: "module", source, shortCircuit: true };
};
