// Does for `require` what hooks.ts does for `import`. Node 20 has no public hook for it.
import Module from "node:module";
import { readSource } from "../source.js";
import { completed } from "./complete.js";
import { stripTypes } from "./strip.js";

interface Loaded {
  readonly filename?: string;
  _compile(source: string, file: string): void;
}

interface Loader {
  _resolveFilename(request: string, parent?: Loaded, ...rest: unknown[]): string;
  readonly _extensions: Record<string, (module: Loaded, file: string) => void>;
}

export function letRequireTypeScript(): void {
  const loader = Module as unknown as Loader;
  const resolve = loader._resolveFilename.bind(loader);
  loader._resolveFilename = (request, parent, ...rest) =>
    resolve(parent?.filename ? completed(request, parent.filename) : request, parent, ...rest);
  for (const extension of [".ts", ".mts", ".cts"]) {
    loader._extensions[extension] = (module, file) =>
      module._compile(stripTypes(readSource(file), file, true), file);
  }
}
