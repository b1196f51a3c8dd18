import { ReadError, TooLargeError } from "./error.js";
import { HEAD } from "./parser.js";

/** Room for 10,000,000 stones of 17 characters, one per line, in UTF-16. */
const MAX_BYTES = 512 * 2 ** 20;

export function checkSize(bytes: number): void {
  if (bytes > MAX_BYTES) {
    throw new TooLargeError(`it is larger than ${MAX_BYTES / 2 ** 20} MiB, which is the limit.`);
  }
}

/** The text of a stream, in pieces. The encoding is told from its start. */
export async function* decode(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const held: Uint8Array[] = [];
  let decoder: Decoder | undefined;
  let bytes = 0;
  const release = () => {
    const data = Buffer.concat(held.splice(0));
    decoder ??= decoderFor(data);
    return decoder.decode(data, { stream: true });
  };
  for await (const chunk of chunks) {
    bytes += chunk.length;
    checkSize(bytes);
    held.push(chunk);
    if (bytes >= HEAD) yield release();
  }
  yield release() + decoder?.decode();
}

type Decoder = InstanceType<typeof TextDecoder>;

function decoderFor(start: Uint8Array): Decoder {
  const encoding = encodingOf(start);
  // Control characters other than tab, the line ends and Ctrl-Z.
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what marks a binary file
  if (/[\0-\x08\x0e-\x19\x1b-\x1f]/.test(new TextDecoder(encoding).decode(start))) {
    throw new ReadError("it is binary, not text: save the stones as CSV or plain text.");
  }
  return new TextDecoder(encoding);
}

function encodingOf(start: Uint8Array): string {
  const [first, second] = start;
  // UTF-16 starts with a byte-order mark, or else with a Latin character and its zero byte.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(start, { stream: true });
    return "utf-8";
  } catch {
    return "windows-1252";
  }
}
