import { readFileSync } from "node:fs";

export const TYPESCRIPT = /\.[cm]?ts$/i;

/** A file's text, without its types if it has any. Every line keeps its number. */
export async function javaScriptOf(file: string): Promise<string> {
  const source = new TextDecoder().decode(readFileSync(file));
  return TYPESCRIPT.test(file) ? (await import("./strip.js")).stripTypes(source, file) : source;
}
