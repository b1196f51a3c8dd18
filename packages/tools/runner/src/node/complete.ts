import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";

const ENDINGS = [".ts", ".js", "/index.ts", "/index.js"];

/**
 * A relative import, completed as TypeScript would: "./helper.js" may stand for helper.ts, and
 * "./helper" for that, for helper.js, or for a folder's index. Any other stays as it is.
 */
export function completed(specifier: string, importer: string): string {
  if (!specifier.startsWith(".")) return specifier;
  const candidates = [
    specifier,
    specifier.replace(/\.([cm]?)js$/, ".$1ts"),
    ...ENDINGS.map((ending) => specifier.replace(/\/$/, "") + ending),
  ];
  const isFile = (candidate: string) => {
    try {
      return statSync(resolve(dirname(importer), candidate)).isFile();
    } catch {
      return false;
    }
  };
  return candidates.find(isFile) ?? specifier;
}
