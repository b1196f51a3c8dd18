// From what a user types, or a link holds, to a river.
import { canCross } from "@frog-jump/auto";
import { type Listing, ReadError, readRivers } from "@frog-jump/stones-file";

const MOST_STONES = 2000;
const MOST_NOTES = 3;

export interface Parsed {
  /** The first river, and how many there are. */
  readonly stones: number[];
  readonly rivers: number;
  /** What the command would warn of. */
  readonly notes: string[];
}

export function parse(text: string): Parsed | { fault: string } {
  try {
    const notes: string[] = [];
    const rivers = [...readRivers(text, { note: (note) => notes.push(capitalised(note)) })];
    const { stones } = rivers[0]!;
    if (stones.length > MOST_STONES)
      return {
        fault: `There are ${stones.length} stones: this page takes at most ${MOST_STONES}.`,
      };
    return {
      stones,
      rivers: rivers.length,
      notes: [...notes, ...rivers.flatMap(wrongAnswer)].slice(0, MOST_NOTES),
    };
  } catch (error) {
    if (!(error instanceof ReadError)) throw error;
    // The page has no --counted.
    return { fault: capitalised(error.message.replace("use --counted", "take it out")) };
  }
}

function wrongAnswer({ stones, stated }: Listing): string[] {
  if (!stated || stones.length > MOST_STONES || canCross(stones) === stated.crossable) return [];
  return [
    `Line ${stated.line}: the stated answer is ${stated.crossable}, but it is ${!stated.crossable}.`,
  ];
}

function capitalised(words: string): string {
  return words[0]!.toUpperCase() + words.slice(1);
}
