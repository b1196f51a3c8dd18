/// <reference path="./autodetect-decoder-stream.d.ts" />
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { pipeline } from "node:stream";
import { ReadError, tooLarge } from "./error.js";

/** A file's path, or its bytes. */
export type Source = string | AsyncIterable<Uint8Array>;

/** Room for 10,000,000 stones of 17 characters, one per line, in UTF-16. */
const MAX_BYTES = 512 * 2 ** 20;
const FILE_ERRORS: Record<string, string> = {
  ENOENT: "there is no such file.",
  ENOTDIR: "there is no such file.",
  EISDIR: "it is a folder, not a file.",
  EACCES: "there is no permission to read it.",
};
/** UTF-16 with no byte-order mark comes out with a NUL beside each character. */
const UNMARKED = /^[^\0]?(?:\0[^\0])*\0?$/;

/** The text of a file or a stream, in pieces. */
export async function* readText(source: Source): AsyncGenerator<string> {
  const { default: Decoder } = await import("autodetect-decoder-stream");
  const decoder = new Decoder({ consumeSize: 65_536 });
  try {
    for await (const piece of pipeline(bytesOf(source), decoder, () => {}))
      yield UNMARKED.test(piece) ? piece.replaceAll("\0", "") : piece;
    // On a short input it leaves this out, and so would drop half a character in silence.
    yield decoder.conv.end() ?? "";
  } catch (error) {
    if (error instanceof ReadError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    throw new ReadError(code ? (FILE_ERRORS[code] ?? message) : `${message}: save it as UTF-8.`);
  }
}

async function* bytesOf(source: Source): AsyncGenerator<Uint8Array> {
  // It may be a pipe: the terminal package's stdout.ts says why that needs `bigint`.
  const size = typeof source === "string" ? Number((await stat(source, { bigint: true })).size) : 0;
  let bytes = 0;
  /** The first two bytes, in hexadecimal. */
  let start = "";
  for await (const chunk of typeof source === "string" ? createReadStream(source) : source) {
    if (bytes < 2) start += Buffer.from(chunk.subarray(0, 2)).toString("hex");
    bytes += chunk.length;
    if (Math.max(size, bytes) > MAX_BYTES)
      throw tooLarge(`it is larger than ${MAX_BYTES / 2 ** 20} MiB, which is the limit.`);
    yield chunk;
  }
  if (bytes % 2 === 1 && /^(?:fffe|feff|00|..00)/.test(start))
    throw new ReadError("it is UTF-16, and is cut short inside a character: save it again.");
}
