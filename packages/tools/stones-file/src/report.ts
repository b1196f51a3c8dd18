// The note on a text whose rivers had to be picked out: how each begins, and which lines were passed over.
import type { Listing } from "./list.js";
import type { Token } from "./token.js";

/** The rivers, and the lines, that the note names; and the stones that it shows of a river. */
const FEW = 6;
const FIRST_STONES = 4;
/** An opener with a digit after it, or one that a comment's next line may go on from. */
const HOLDS_LIST = /[[{(](?:[^\])}]*\d|\s*$)/;
/** `"0, 1, 3"` as one cell, or `#3,5` where a stray sign cuts a list short. */
const HOLDS_STONES = /^\d+(?:[\s,;]+\d+)+$|^#(?:[-\d,;\])}]|[-\d\s,;]*\d[\s,;\])}]*$)/;

export interface Passed {
  readonly line: number;
  /** How many numbers it has, which says how like a list it looks. */
  readonly numbers: number;
  readonly what: string;
  /** It is this river after all, if the text has nothing else. */
  readonly lastResort?: Listing;
}

/** What a comment or a quoted cell has that could be stones. */
export function hiddenIn({ text, line, kind, gap, previous }: Token): Passed | undefined {
  const cuts =
    kind === "comment" && !gap && /number|separator/.test(previous.kind) && /\d|^#$/.test(text);
  if (!cuts && !HOLDS_LIST.test(text) && !HOLDS_STONES.test(text)) return undefined;
  return { line, numbers: text.match(/\d+/g)?.length ?? 0, what: "numbers in text" };
}

/** A count of the lines that were passed over, and the few that look most like lists. */
export class Lines {
  size = 0;
  few: Passed[] = [];
  private items = 0;
  private last = 0;

  add(item: Passed): void {
    if (item.line !== this.last) this.size++;
    this.last = item.line;
    this.items++;
    const all = [...this.few, item].sort((a, b) => b.numbers - a.numbers);
    this.few = all
      .filter(({ line }, at) => all.findIndex((one) => one.line === line) === at)
      .slice(0, FEW);
  }

  addAll(other: Lines): void {
    for (const passed of other.few) this.add(passed);
    this.size += other.size - other.few.length;
  }

  /** Their rivers, if they are all that was passed over. Several must all start at 0, as `(3)`, `(2)` do not. */
  takeLastResorts(): Listing[] {
    const rivers = this.few.flatMap(({ lastResort }) => lastResort ?? []);
    const arePlain = rivers.length === 1 || rivers.every(({ stones }) => stones[0] === 0);
    if (rivers.length !== this.items || !arePlain) return [];
    [this.few, this.size] = [[], 0];
    return rivers.sort((a, b) => a.line - b.line);
  }

  toString(): string {
    const more = this.few.length === FEW && this.size > FEW ? ` and ${this.size - FEW} more` : "";
    return `line${this.few.length > 1 ? "s" : ""} ${this.few.map(({ line }) => line).join(", ")}${more}`;
  }
}

export class Report {
  readonly passed = new Lines();
  readonly warn: (text: string) => void;
  rivers = 0;
  private readonly beginnings: string[] = [];
  private isGuess = false;
  private longest = 0;

  constructor(warn: (text: string) => void) {
    this.warn = warn;
  }

  /** The text is more than data, so the user should see what was taken from it. */
  announce(): void {
    this.isGuess = true;
  }

  add({ stones, line }: Listing): void {
    this.longest = Math.max(this.longest, stones.length);
    if (++this.rivers > FEW) return;
    const more = stones.length > FIRST_STONES ? ",..." : "";
    this.beginnings.push(`line ${line} [${stones.slice(0, FIRST_STONES)}${more}]`);
  }

  end(): void {
    const { rivers, beginnings } = this;
    const more = rivers > FEW ? ` and ${rivers - FEW} more` : "";
    const passed = this.passed.size > 0 ? `; passed over: ${this.passed}` : "";
    const column =
      rivers > 1 && this.longest === 1 ? " If those are one river, put them in one list." : "";
    if (passed || column || this.isGuess)
      this.warn(`rivers: ${beginnings.join(", ")}${more}${passed}.${column}`);
  }
}
