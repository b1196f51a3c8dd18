// What stands before the first stone of a plain list: lines of a title, and a label on the stone's own line.
import type { Block } from "../block.js";
import { ambiguous, type Place, quote, ReadError } from "../error.js";
import { isWanted, noSuchField } from "../names.js";
import { ERROR_VALUE } from "./comments.js";
import { namesIn } from "./forms.js";

const STARTS_WITH_NUMBER = /^[\s,;"']*(?:[-*+•] +)?[-+]?\.?\d/;
const DATE = /^\s*\d+([-/.:])\d+\1\d/;
/** A first cell that is no title, but a stone gone wrong. */
const SPOILT =
  /^(?:[OolI]|NaN|nan|[Nn]\/[Aa]|NA|null|-?[Ii]nf(?:inity)?|#\p{Lu}{1,3}|[^\w\s\p{Lo}]\d+)(?:[,;\t]| +\d|$)/u;
/** What follows this is the first cell of a column, whatever it is. */
const HEADS_COLUMN = /^[\s"]*(?:positions?|stone)(?: *\(.*\))?[\s"]*$/i;
const NUMBER = /"?[-+]?\d[\d.]*(?:e[-+]?\d+)?"?(?=[\s,;]|$)/i.source;
const NAMES_STONES = /stone|position|input|石头/i;
const IN_CELL = /[^\d,;\t:=]*/.source;
/** A label ends in : or =, or names the stones, or is followed by 0. Each of these matches up to the first stone. */
const MARKED = new RegExp(`^.*(?:(?<!\\d):|:\\s|(?<!\\b\\d+ ?)=)\\s*(?=${NUMBER})`);
const NAMING = new RegExp(
  `^[\\s,;]*${IN_CELL}(?:${NAMES_STONES.source})(?:${IN_CELL} |s?[ #]*(?:\\(.*\\))?"? *[,;\\t] *)(?=${NUMBER})`,
  "i",
);
const BEFORE_ZERO = /^(?:(?!(?<!\d)-\d).)*?[\s,;](?="?0(?:\.0*)?"?[\s,;])/;
const TWO_NUMBERS = new RegExp(`^${NUMBER}[\\s,;]+${NUMBER}`);
const ONE_AND_COMMA = new RegExp(`^${NUMBER} *[,;] *(?:$|[^\\s,;]+[,;])`);
const THREE_NUMBERS = new RegExp(`[\\s,;]${NUMBER}(?:[\\s,;]+${NUMBER}){2}`);
const LABELS = 'Only a label may stand before the first stone on its line: end it with ":".';
/** A label is no longer than this. */
const LONGEST = 400;
const MOST_NAMED = 3;

interface Title {
  readonly block: Block;
  readonly from: number;
  readonly text: string;
}

export class Titles {
  private readonly named: string[] = [];
  private last?: Title;
  /** With a field: the names on each line so far, and whether it is among them. */
  private readonly labels: string[][] = [];
  private isHeaded = false;
  private readonly note: ((text: string) => void) | undefined;

  private readonly field: string | undefined;

  constructor(field: string | undefined, note?: (text: string) => void) {
    this.field = field;
    this.note = note;
  }

  get hasAny(): boolean {
    return this.last !== undefined;
  }

  /** True if the last one says that stones follow. */
  get nameStones(): boolean {
    return this.isHeaded || NAMES_STONES.test(this.last?.text ?? "");
  }

  /** True if the last one has other words beside a column's name. */
  get mayHeadTable(): boolean {
    return /position|stone/i.test(this.last?.text ?? "") && !HEADS_COLUMN.test(this.last!.text);
  }

  /** The offset of a line's first stone, or undefined if the line is a title. */
  startOfStones(block: Block, from: number, line: string): number | undefined {
    const text = line.slice(0, line.length - line.trimStart().length + LONGEST);
    const firstCell = text.replace(/^[\s,;]+/, "");
    const refusal = (why: string) => new ReadError(why, block.placeOf(from));
    if (this.field !== undefined) return this.startOfField(this.field, { block, from, text });
    if (STARTS_WITH_NUMBER.test(text) && !DATE.test(text)) {
      if (!/^\s*[,;]/.test(text) || /^"?0/.test(firstCell)) return 0;
      throw refusal("there is an empty cell before the first stone: fill it in, or take it out.");
    }
    if (ERROR_VALUE.test(firstCell) || SPOILT.test(firstCell)) return 0;
    if (HEADS_COLUMN.test(this.last?.text ?? "") && /[\p{L}\d]/u.test(text)) return 0;
    const marked = MARKED.exec(text)?.[0];
    if (!this.note) return marked?.length ?? 0;

    const label = marked ?? NAMING.exec(text)?.[0] ?? BEFORE_ZERO.exec(text)?.[0];
    const rest = text.slice(label?.length);
    // With one number, `Year: 2024,` is a title and `stones: 5,` is not.
    const isTelling = NAMES_STONES.test(label ?? "") || rest.startsWith("0");
    if (label && (TWO_NUMBERS.test(rest) || (isTelling && ONE_AND_COMMA.test(rest)))) {
      this.add({ block, from, text: label.replace(/[\s,;]+$/, "") }, !marked);
      return label.length;
    }
    if (THREE_NUMBERS.test(text)) {
      const remedy = `${LABELS} If the line is a title, put "# " before it.`;
      const fault = refusal(`${quote(text.trim())} does not start with a number. ${remedy}`);
      throw this.mayHeadTable ? fault.as("MAY_BE_TABLE") : fault;
    }
    this.add({ block, from, text }, true);
    return undefined;
  }

  /** The same where the user has named the label, or the heading. All before that is passed over. */
  private startOfField(field: string, title: Title): number | undefined {
    const isField = (name: string) => isWanted(name, field);
    if (this.isHeaded) return 0;
    const { block, from, text } = title;
    if (STARTS_WITH_NUMBER.test(text) && !DATE.test(text))
      throw this.noField(field, block.placeOf(from));
    const label = MARKED.exec(text)?.[0] ?? /^[^,;\t]*[,;\t] *(?=-?\d)/.exec(text)?.[0];
    const names = [(label ?? text).replace(/[\s,;:="]+$|^[\s"]+/g, ""), ...namesIn(label ?? "")];
    this.labels.push(names);
    if (!names.some(isField)) return undefined;
    this.isHeaded = true;
    return label?.length;
  }

  private noField(field: string, place?: Place): ReadError {
    return noSuchField(
      field,
      this.labels.map((names) => ({ names })),
      place,
    );
  }

  /** Refuses a title that ends in what may be the first stone, and tells of the others. */
  check(firstStone: number): void {
    const { block, from = 0, text = "" } = this.last ?? {};
    const [, words = "", number] = /^(.*?)(-?\d+)[\s,;]*$/.exec(text.trim()) ?? [];
    const isTelling = this.nameStones || number === "0" || /^.$|[,;] *$/.test(words);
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

  noStones(): ReadError {
    if (this.field !== undefined && !this.isHeaded) return this.noField(this.field);
    if (!this.last) return new ReadError("there are no stones: it is empty, or has only comments.");
    const fault = new ReadError(`there are no stones: found only ${this.named.join(", ")}.`);
    const mayBeTable = this.named.length > 1 && /position|stone/i.test(this.named[0]!);
    return fault.as(mayBeTable ? "MAY_BE_TABLE" : "NO_STONES");
  }

  private add(title: Title, isNamed: boolean): void {
    this.last = title;
    if (!isNamed) return;
    if (this.named.length === MOST_NAMED) this.named.pop();
    this.named.push(`${quote(title.text.trim())} on line ${title.block.placeOf(title.from).line}`);
  }
}
