import { stdout } from "@frog-jump/shell";

/** Pieces are joined until they are this long. */
const CHUNK = 2 ** 16;

/** Writes a line, and waits if the reader is behind. Resolves to false once the reader has gone. */
export function print(line: string): Promise<boolean> {
  return write(`${line}\n`);
}

/** The same, for text that may be longer than a string can be. */
export async function printPieces(pieces: Iterable<string>): Promise<boolean> {
  let text = "";
  for (const piece of pieces) {
    text += piece;
    if (text.length < CHUNK) continue;
    if (!(await write(text))) return false;
    text = "";
  }
  return print(text);
}

function write(text: string): Promise<boolean> {
  // Lines that come together share one write.
  if (!process.stdout.isTTY && !stdout.writableCorked) {
    stdout.cork();
    process.nextTick(() => stdout.uncork());
  }
  return new Promise((resolve) => {
    if (stdout.write(text, (error) => resolve(!error)) && !stdout.errored) resolve(true);
  });
}
