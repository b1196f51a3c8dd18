import { Readable } from "node:stream";
import { readRivers } from "../src/read.js";

export async function collect(source, options = {}) {
  const [rivers, notes] = [[], []];
  for await (const river of readRivers(source, { ...options, note: (note) => notes.push(note) }))
    rivers.push(river);
  return { rivers, notes };
}

export const read = (pieces, options) =>
  collect(Readable.from(pieces.map((piece) => Buffer.from(piece))), options);
