import { readFileSync } from "node:fs";

export const TYPESCRIPT = /\.[cm]?ts$/i;

/** A solution's text. The blanks of a web page, such as no-break spaces, become plain ones. */
export function readSource(file: string): string {
  return new TextDecoder()
    .decode(readFileSync(file))
    .replace(/\p{Zs}/gu, " ")
    .replaceAll("\u200b", "");
}
