// Module hooks that supply the solution's own source, and let it import TypeScript. They only pass
// on what `next` returns, so they serve as Node's synchronous hooks and as its older ones.
import { fileURLToPath } from "node:url";
import { readSource, TYPESCRIPT } from "../source.js";
import { completed } from "./complete.js";
import { COMMON_JS, stripTypes } from "./strip.js";

type Hook = (
  name: string,
  context: { parentURL?: string },
  next: (name: string, context: object) => unknown,
) => unknown;

let entry: { url: string; source: string };

export function initialize(data: typeof entry): void {
  entry = data;
}

export const resolve: Hook = (specifier, context, next) => {
  const { parentURL = "" } = context;
  const isFile = parentURL.startsWith("file:");
  return next(isFile ? completed(specifier, fileURLToPath(parentURL)) : specifier, context);
};

export const load: Hook = (url, context, next) => {
  if (url === entry.url) return { format: "module", source: entry.source, shortCircuit: true };
  if (!TYPESCRIPT.test(url)) return next(url, context);
  const file = fileURLToPath(url);
  const format = COMMON_JS.test(file) ? "commonjs" : "module";
  return { format, source: stripTypes(readSource(file), file), shortCircuit: true };
};
