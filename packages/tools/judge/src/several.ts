// People keep their earlier attempts in the same file.
import { list } from "@frog-jump/present";
import { readSource } from "@frog-jump/runner";

/** A block comment, or Python's long string. */
const SET_ASIDE = /\/\*.*?\*\/|""".*?"""|'''.*?'''/gs;
const DECLARATION = /^\s*(?:(?:export|default|public|final) +)*(?:class|struct) +Solution\b(?! *;)/;

/** What to say, if a file declares `class Solution` more than once. */
export function severalSolutions(file: string): string | undefined {
  const lines = readSource(file)
    .replace(SET_ASIDE, (text) => text.replace(/[^\n]/g, ""))
    .split("\n")
    .flatMap((line, at) => (DECLARATION.test(line) ? [`${at + 1}`] : []));
  if (lines.length < 2) return undefined;
  return `it has class Solution on lines ${list(lines)}: keep one`;
}
