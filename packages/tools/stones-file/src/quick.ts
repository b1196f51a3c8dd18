// A quicker way to the same reading, for the usual JSON Lines: a river or a record on each line.
import { validateStones } from "@frog-jump/core-types";
import type { Block } from "./block.js";
import { RIVER_KEYS } from "./text/found.js";

/** A number that JSON.parse might round, or nesting that it would not limit. */
const NOT_PLAIN = /\d[.eE]|\[\[/;

/** The line at this offset, if it is one JSON value whose river is plain and sound. */
export function plainLine(block: Block, from: number, closer: "]" | "}") {
  const end = block.endOfLine(from);
  const text = block.code.slice(from, end);
  if (!text.endsWith(closer) || NOT_PLAIN.test(text)) return undefined;
  try {
    const value = JSON.parse(text);
    const stones: number[] =
      closer === "]" ? value : value[RIVER_KEYS.find((key) => key in value)!];
    validateStones(stones);
    return { value, stones, line: block.placeOf(from).line, end };
  } catch {
    return undefined;
  }
}
