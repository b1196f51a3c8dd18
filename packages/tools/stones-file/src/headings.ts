// Passes over what comes before a bare list: titles, a header, a row's label or `stones =`.
import { quote, ReadError } from "./error.js";
import type { Context } from "./list.js";
import { checkComment } from "./number.js";
import type { Token } from "./token.js";

const NUMBER = '"?[+\\-−]?\\d[\\d.e+]*"?(?:[\\s,;]+|$)';
/** `O` for 0, or `NaN`. As a first cell it is reported, and never taken for a heading. */
const FAILED = "[OoIl][\\dOoIl.]*|NaN|nan|null|None|NA|N/A|n/a|Infinity|inf";
/** A line that starts as a number does: `-3`, `"0"`, `0x`. */
const DATA = new RegExp(
  `^[\\s"']*[+\\-−‐-—－]?(?:\\.?\\p{Nd}|(?:${FAILED})(?:[,;\\t"']|\\s+\\d|\\s*$))`,
  "u",
);
/** `position,0,1` or `stones = 0 1`. After a mere space it takes three numbers: `position 0 1 3`. */
const LABEL = new RegExp(
  `^[^,;\\t=:]+[,;\\t=:][\\s,;]*(?=(?:${NUMBER}){2})|^\\S+\\s+(?=(?:${NUMBER}){3})`,
);
/** `stones: 0,` is a label and a first stone, if the list goes on upwards from it. */
const LABEL_AND_ONE = /^[^,;\t=:]+[=:]\s*(-?\d{1,15}),$/;
/** `# a`, but not the `#` of `Stone #,0,1`. */
const REMARK = /(?:#(?![,;\t])|\/\/|```).*/;
/** A separator that is not inside quotes. */
const BETWEEN_CELLS = /[,;\t](?=(?:[^"]*"[^"]*")*[^"]*$)/;

/** So that an endless stream of words is refused. */
const MOST_WORDS = 100_000;

export class Headings {
  /** What was skipped that a person should be told about. */
  readonly skipped: string[] = [];
  /** How many columns the last heading names. */
  columns = 0;
  private readonly context: Context;
  /** The column on this line from which tokens are stones; undefined before its first cell. */
  private from: number | undefined;
  private words = 0;
  private lone: Token | undefined;

  constructor(context: Context) {
    this.context = context;
  }

  /** Undefined until the stones begin; then this token, after any stone that was held back. */
  pass(token: Token): Token[] | undefined {
    const { kind, text, line, column } = token;
    if (kind === "newline") this.from = undefined;
    if (kind === "comment" && this.from === undefined) checkComment(token, false, true);
    if (kind === "newline" || kind === "comment" || kind === "separator" || text === "")
      return undefined;
    this.from ??= column + this.classify(token);
    if (++this.words > MOST_WORDS) {
      throw new ReadError(
        `there are no stones in the first ${MOST_WORDS} words, which is the limit.`,
        token,
      );
    }
    if (column < this.from) return undefined;
    const { lone } = this;
    if (!lone || lone.line === line || !(Number(lone.text) < Number(text))) return [token];
    this.skipped.pop();
    return [lone, { ...lone, kind: "separator", text: "," }, { ...lone, kind: "newline" }, token];
  }

  /** How far along this line the stones begin, or Infinity if it is a heading. */
  private classify(token: Token): number {
    const text = this.context.scanner.rest().replace(REMARK, "").trimEnd();
    if (token.kind === "number" || DATA.test(text)) return 0;
    const [label] = LABEL.exec(text) ?? [];
    const name = label?.replace(/[\s,;]+$/, "") ?? text;
    if (!label || !/[=:]$/.test(name)) this.skip(`${quote(name)} on line ${token.line}`);
    const [, lone] = LABEL_AND_ONE.exec(text) ?? [];
    this.lone = lone === undefined ? undefined : { ...token, kind: "number", text: lone };
    if (label) return label.length;
    this.columns = text.split(BETWEEN_CELLS).filter((cell) => /[^\s"]/.test(cell)).length;
    return Infinity;
  }

  /** Only a few are ever shown, and a file may have millions. */
  private skip(what: string): void {
    this.skipped[Math.min(this.skipped.length, 4)] = what;
  }
}

export function aFew(items: string[]): string {
  return items.slice(0, 3).join(", ") + (items.length > 3 ? " and more" : "");
}
