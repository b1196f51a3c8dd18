import { Readable } from "node:stream";
import { ReadError, worded } from "../src/index.js";
import { REMEDIES, readBatches, readText } from "../src/input.js";

/** A refusal is worded as by the command, and has the rivers that came out before it. */
export async function collect(source, options = {}) {
  const [rivers, notes] = [[], []];
  const note = (text) => notes.push(text);
  try {
    for await (const batch of readBatches(readText(source), { ...options, note }))
      rivers.push(...batch);
  } catch (error) {
    if (!(error instanceof ReadError)) throw error;
    throw Object.assign(new Error(worded(error, REMEDIES)), { code: error.code, rivers });
  }
  return { rivers, notes };
}

export const read = (pieces, options) =>
  collect(Readable.from(pieces.map((piece) => Buffer.from(piece))), options);
