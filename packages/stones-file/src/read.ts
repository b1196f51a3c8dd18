import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { checkSize, decode } from "./decode.js";
import { ReadError } from "./error.js";
import { Parser, type Reading } from "./parser.js";
import { userPath } from "./user-path.js";

const FILE_ERRORS: Record<string, string> = {
  ENOENT: "there is no such file.",
  EISDIR: "it is a folder, not a file.",
  EACCES: "there is no permission to read it.",
};

/**
 * Reads a river from a stream, or from a file as the user named it, where `-` is standard input.
 * Throws `ReadError` rather than guess.
 */
export async function readStones(source: string | AsyncIterable<Uint8Array>): Promise<Reading> {
  const parser = new Parser(true);
  try {
    const chunks = typeof source === "string" ? await open(source) : source;
    for await (const piece of decode(chunks)) parser.push(piece);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code ? new ReadError(FILE_ERRORS[code] ?? message) : error;
  }
  return parser.end();
}

async function open(file: string): Promise<AsyncIterable<Uint8Array>> {
  if (file === "-") return process.stdin;
  const path = userPath(file);
  checkSize((await stat(path)).size);
  return createReadStream(path);
}

/** Reads a river typed on a command line, where no word is a heading. */
export function parseStones(text: string): Reading {
  const parser = new Parser(false);
  parser.push(text);
  return parser.end();
}
