// A string in JSON is read as lines.
import { Block, type Listing } from "../block.js";
import { type Place, ReadError } from "../error.js";
import { Lines } from "../formats/lines.js";
import { Cleaner } from "../text/clean.js";
import { LineScanner } from "../text/lists.js";

/** A string that cannot be read has none, since it may be any text. */
export function hasList(text: string): boolean {
  if (!/[[{(［｛（]/.test(text)) return false;
  try {
    return [...new LineScanner().scan(blockOf(text))].some(({ lists }) => lists.length > 0);
  } catch (error) {
    if (error instanceof ReadError) return false;
    throw error;
  }
}

/** All of them are on the string's own line. */
export function riversInString(text: string, place: Place): Listing[] {
  const { line } = place;
  const lines = new Lines();
  try {
    return [...lines.read(blockOf(text)), ...lines.end()].map(({ stones, stated }) => ({
      stones,
      line,
      stated: stated && { crossable: stated.crossable, line },
    }));
  } catch (error) {
    throw error instanceof ReadError ? new ReadError(`in this string, ${error.why}`, place) : error;
  }
}

function blockOf(text: string): Block {
  return new Cleaner().clean(new Block(text, 1));
}
