// From what a user types, or a link holds, to a river.
import { canCross } from "@frog-jump/auto";
import { type Listing, ReadError, readRivers, worded } from "@frog-jump/stones-file";

const MOST_STONES = 2000;
const MOST_NOTES = 3;
/** The page has no flags, but its text is there to be edited. */
const REMEDIES = {
  NO_STONES: "Type their positions, such as 0, 1, 3.",
  WHICH_NAME: "Keep only the river.",
  MAY_BE_TABLE: 'If it is a table, part its cells with commas, and head the column "position".',
  MAY_BE_COUNT: "If the first number is a count, take it out.",
};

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
    return { fault: capitalised(worded(error, REMEDIES)) };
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
