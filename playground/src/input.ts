// From what a user types, or a link holds, to a river.
import { ReadError, readRivers } from "@frog-jump/stones-file";

const MOST_STONES = 2000;

/** The first river and how many there are, or what is wrong with the text. */
export function parse(text: string): { stones: number[]; rivers: number } | { fault: string } {
  try {
    const rivers = [...readRivers(text)];
    const { stones } = rivers[0]!;
    if (stones.length <= MOST_STONES) return { stones, rivers: rivers.length };
    return { fault: `There are ${stones.length} stones: this page takes at most ${MOST_STONES}.` };
  } catch (error) {
    if (!(error instanceof ReadError)) throw error;
    // The page has no --counted.
    const words = error.message.replace("use --counted", "take it out");
    return { fault: words[0]!.toUpperCase() + words.slice(1) };
  }
}
