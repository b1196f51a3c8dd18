import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { checkSize, decode } from "./decode.js";
import { ReadError } from "./error.js";
import { Parser, type Reading } from "./parser.js";

const FILE_ERRORS: Record<string, string> = {
  ENOENT: "there is no such file.",
  EISDIR: "it is a folder, not a file.",
  EACCES: "there is no permission to read it.",
};

/** Reads a river from a file or a stream. Throws `ReadError` rather than guess. */
export async function readStones(source: string | AsyncIterable<Uint8Array>): Promise<Reading> {
  const parser = new Parser(true);
  try {
    if (typeof source === "string") checkSize((await stat(source)).size);
    const chunks = typeof source === "string" ? createReadStream(source) : source;
    for await (const piece of decode(chunks)) parser.push(piece);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code ? new ReadError(FILE_ERRORS[code] ?? message) : error;
  }
  return parser.end();
}

/** Reads a river typed on a command line, where no word is a heading. */
export function parseStones(text: string): Reading {
  const parser = new Parser(false);
  parser.push(text);
  return parser.end();
}
