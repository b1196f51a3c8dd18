// The note on a text that was scanned: which lines were rivers, and which were passed over.
import type { Token } from "./token.js";

const FEW = 6;
/** An opener with a digit after it, or one that a comment's next line may go on from. */
const HOLDS_LIST = /[[{(](?:[^\])}]*\d|\s*$)/;
/** `"0, 1, 3"` as one cell, or `#3,5` where a stray sign cuts a list short. */
const HOLDS_STONES = /^\d+(?:[\s,;]+\d+)+$|^#(?:[-\d,;\])}]|[-\d\s,;]*\d[\s,;\])}]*$)/;

export interface Passed {
  readonly line: number;
  /** How many numbers it has, which says how like a list it looks. */
  readonly numbers: number;
  readonly what: string;
}

/** What a comment or a quoted cell has that could be stones. */
export function hiddenIn({ text, line, kind, gap, previous }: Token): Passed | undefined {
  const cuts =
    kind === "comment" && !gap && /number|separator/.test(previous.kind) && /\d|^#$/.test(text);
  if (!cuts && !HOLDS_LIST.test(text) && !HOLDS_STONES.test(text)) return undefined;
  return { line, numbers: text.match(/\d+/g)?.length ?? 0, what: "numbers in text" };
}

/** A count of lines, and the few that weigh most. */
export class Lines<T extends { line: number; numbers: number }> {
  size = 0;
  few: T[] = [];
  private last = 0;

  add(item: T): void {
    if (item.line !== this.last) this.size++;
    this.last = item.line;
    const all = [...this.few, item].sort((a, b) => b.numbers - a.numbers);
    this.few = all
      .filter(({ line }, at) => all.findIndex((one) => one.line === line) === at)
      .slice(0, FEW);
  }

  toString(): string {
    const more = this.few.length === FEW && this.size > FEW ? ` and ${this.size - FEW} more` : "";
    return `line${this.few.length > 1 ? "s" : ""} ${this.few.map(({ line }) => line).join(", ")}${more}`;
  }
}

export class Report {
  /** True once the text has had anything but data. */
  scanned = false;
  readonly rivers = new Lines();
  readonly passed = new Lines<Passed>();
  readonly warn: (text: string) => void;

  constructor(warn: (text: string) => void) {
    this.warn = warn;
  }

  end(): void {
    const passed = this.passed.size > 0 ? `; passed over: ${this.passed}` : "";
    if (passed || this.scanned) this.warn(`rivers: ${this.rivers}${passed}.`);
  }
}
