import { Readable } from "node:stream";
import { readBatches, readText } from "../src/input.js";

export async function collect(source, options = {}) {
  const [rivers, notes] = [[], []];
  const note = (text) => notes.push(text);
  for await (const batch of readBatches(readText(source), { ...options, note }))
    rivers.push(...batch);
  return { rivers, notes };
}

export const read = (pieces, options) =>
  collect(Readable.from(pieces.map((piece) => Buffer.from(piece))), options);
