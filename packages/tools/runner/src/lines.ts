import type { Readable } from "node:stream";

/** A stream's lines, read only as they are asked for, and each cut to the `longest`. */
export async function* linesOf(
  stream: Readable,
  longest: () => number,
): AsyncGenerator<string, void> {
  let pending = "";
  for await (const text of stream.setEncoding("utf8")) {
    const [first, ...others]: string[] = text.split("\n");
    if (pending.length < longest()) pending += first;
    for (const next of others) {
      yield pending;
      pending = next;
    }
  }
  if (pending) yield pending;
}
