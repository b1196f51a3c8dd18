// From what a user types, or a link holds, to a river.
import { FrogJumpError, validateStones } from "@frog-jump/core-types";

const MOST_STONES = 2000;
const DECIMAL = /^[+-]?\d+(\.\d*)?(e\+?\d+)?$/i;
/** A text's only list, as in `Input: stones = [0,1,3]`, unless more numbers stand right beside it. */
const ONLY_LIST = /^(?:[^[{]*[^[{\d\s,;])?\s*[[{]([^[\]{}]*)[\]}](?![\s,;]*-?\d)[^[{]*$/;
const LABEL = /^[^\d=:]*[=:]/;

/** The stones, or the library's message on what is wrong with them. */
export function parse(text: string): { stones: number[] } | { fault: string } {
  const plain = text.normalize("NFKC").replace(/[−–]/g, "-").trim();
  const list =
    ONLY_LIST.exec(plain)?.[1] ?? plain.replace(LABEL, "").replace(/^\s*\((.*)\)$/s, "$1");
  const cells = list.split(/[\s,;、]+/).filter(Boolean);
  if (cells.length > MOST_STONES)
    return { fault: `There are ${cells.length} stones: pass at most ${MOST_STONES}.` };
  // What is no number stays text, for the library to name. `+ 0` turns -0 into 0.
  const stones = cells.map((cell) => (DECIMAL.test(cell) ? Number(cell) + 0 : cell)) as number[];
  try {
    validateStones(stones);
    return { stones };
  } catch (error) {
    if (error instanceof FrogJumpError) return { fault: error.message };
    throw error;
  }
}
