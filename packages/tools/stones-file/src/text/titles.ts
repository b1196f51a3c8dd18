// What stands before the first stone of a plain list: lines of a title, and a label on the stone's own line.
import type { Block } from "../block.js";
import { ERROR_VALUE } from "../comments.js";
import { ambiguous, quote } from "../error.js";

const STARTS_WITH_NUMBER = /^[\s,;"']*(?:[-*+•] +)?[-+]?\.?\d/;
const DATE = /^\s*\d+([-/.:])\d+\1\d/;
/** A first cell that is no title, but a stone gone wrong. */
const SPOILT =
  /^(?:[OolI]|NaN|nan|[Nn]\/[Aa]|NA|null|-?[Ii]nf(?:inity)?|#\p{Lu}{1,3}|[^\w\s\p{Lo}]\d+)(?:[,;\t]| +\d|$)/u;
/** What follows this is the first cell of a column, whatever it is. */
const HEADS_COLUMN = /^[\s"]*(?:positions?|stone)(?: *\(.*\))?[\s"]*$/i;
const NUMBER = /"?[-+]?\d[\d.]*(?:e[-+]?\d+)?"?(?=[\s,;]|$)/i.source;
const AFTER_MARK = new RegExp(`^.*(?:(?<!\\d):|:\\s|(?<!\\b\\d+ ?)=)\\s*(?=${NUMBER})`);
const AFTER_WORDS = new RegExp(`^.*?[\\s,;](?=${NUMBER})`);
/** Up to three numbers in a row. */
const RUN = new RegExp(`^(${NUMBER})(?:[\\s,;]+(${NUMBER})(?:[\\s,;]+(${NUMBER}))?)?`);
const NAMES_STONES = /stone|position|input|石头/i;
/** A label is no longer than this. */
const LONGEST = 400;
const MOST_NAMED = 3;

interface Title {
  readonly block: Block;
  readonly from: number;
  readonly text: string;
  /** Where a number starts in it, if it ends in numbers that could be a river's. */
  readonly loneRow?: number;
}

export class Titles {
  private readonly named: string[] = [];
  private last?: Title;
  private readonly note: ((text: string) => void) | undefined;

  constructor(note?: (text: string) => void) {
    this.note = note;
  }

  /** True if the last one says that stones follow. */
  get nameStones(): boolean {
    return NAMES_STONES.test(this.last?.text ?? "");
  }

  /** The offset of a line's first stone, or undefined if the line is a title. */
  startOfStones(block: Block, from: number, line: string): number | undefined {
    const text = line.slice(0, line.length - line.trimStart().length + LONGEST);
    const firstCell = text.replace(/^[\s,;]+/, "");
    if (STARTS_WITH_NUMBER.test(text) && !DATE.test(text)) return 0;
    if (ERROR_VALUE.test(firstCell) || SPOILT.test(firstCell)) return 0;
    if (HEADS_COLUMN.test(this.last?.text ?? "") && /[\p{L}\d]/u.test(text)) return 0;
    const marked = AFTER_MARK.exec(text)?.[0];
    if (!this.note) return marked?.length ?? 0;

    const label = marked ?? AFTER_WORDS.exec(text)?.[0] ?? text;
    const rest = text.slice(label.length);
    const [run = "", first, second, third] = RUN.exec(rest) ?? [];
    const isTelling = NAMES_STONES.test(label) || first === "0";
    const goesOn = /^ *[,;] *(?:$|[^\s,;]+[,;])/.test(rest.slice(run.length));
    if (third || (second && marked) || (first && isTelling && (second || goesOn))) {
      // In `River 7,0,1,3` the 7 cannot be a stone.
      const isName =
        !marked &&
        !isTelling &&
        label.endsWith(" ") &&
        Number(first) >= Number(second) &&
        /^\d+[,;\t]/.test(rest);
      const start = label.length + (isName ? first!.length : 0);
      this.add({ block, from, text: text.slice(0, start).replace(/[\s,;]+$/, "") }, !marked);
      return start;
    }
    const isLone = second && run === rest;
    this.add({ block, from, text, loneRow: isLone ? label.length : undefined }, true);
    return undefined;
  }

  /** In a text with no other stones, the last line may be a label and two. */
  takeLoneRow(): { block: Block; from: number } | undefined {
    const { block, from = 0, loneRow } = this.last ?? {};
    if (!block || loneRow === undefined) return undefined;
    this.last = undefined;
    this.named.pop();
    return { block, from: from + loneRow };
  }

  /** Refuses a title that ends in what may be the first stone, and tells of the others. */
  check(firstStone: number): void {
    const { block, from = 0, text = "" } = this.last ?? {};
    const [, words = "", number] = /^(.*?)(-?\d+)[\s,;]*$/.exec(text.trim()) ?? [];
    const isTelling = this.nameStones || number === "0" || words.length === 1;
    if (block && isTelling && Number(number) < firstStone) {
      const remedy = 'put "# " before a title, and the stones in [ ] if it is one of them';
      throw ambiguous(
        `the ${number} in ${quote(text)}`,
        ["part of a title", "the first stone"],
        remedy,
        block.placeOf(from),
      );
    }
    if (this.named.length > 0) this.note?.(`skipped as a heading: ${this.named.join(", ")}.`);
  }

  describe(): string {
    return this.named.length > 0 ? `found only ${this.named.join(", ")}` : "it is empty";
  }

  private add(title: Title, isNamed: boolean): void {
    this.last = title;
    if (!isNamed) return;
    if (this.named.length === MOST_NAMED) this.named.pop();
    this.named.push(`${quote(title.text.trim())} on line ${title.block.placeOf(title.from).line}`);
  }
}
