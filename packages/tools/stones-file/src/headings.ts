// Passes over what comes before a bare list: titles, a header, a row's label or `stones =`.
import { quote } from "./error.js";
import { checkComment, notANumber } from "./number.js";
import { STAMP } from "./standing.js";
import { restOf, type Token } from "./token.js";
import type { Tokens } from "./tokens.js";

const NUMBER = '"?[+\\-−‐-―]?\\d[\\d.e+]*"?(?:[\\s,;]+|$)';
/** `O` for 0, or `NaN`. As a first cell it is reported, and never taken for a heading. */
const FAILED =
  "(?:[OoIl][\\dOoIl.]*|NaN|nan|null|None|NA|N/A|n/a|Infinity|inf)(?:[,;\\t\"']|\\s+\\d|\\s*$)";
/** A line that starts as a number does: `-3`, `0x`, or `ñ3` with a dash that was decoded wrongly. */
const DATA = new RegExp(
  `^[\\s"']*(?:[^\\0-~]{1,3}(?=\\d+(?:[,;\\t ]|$))|[+\\-−‐-—－])?(?:\\.?\\p{Nd}|${FAILED})`,
  "u",
);
/** `position,0,1` or `stones = 0 1`. After a mere space it takes three numbers: `position 0 1 3`. */
const LABEL = new RegExp(
  `^[^,;\\t=:]+[,;\\t=:][\\s,;]*(?=(?:${NUMBER}){2})|^\\S+\\s+(?=(?:${NUMBER}){3})`,
);
/** `stones: 0,` is a label and a first stone, if the next line goes on upwards from it. */
const LABEL_AND_ONE = /^([^,;\t=:]+[=:]\s*)(-?\d+),\s+(-?\d+)/;
/** Words, a space, and then numbers to the end of the line: `The stones are at 0, 1, 3`. */
const SENTENCE = /^(.*[^\d\s,;.] +)(-?\d+)([,;\s]+)(-?\d+)([,;\s]+-?\d)?[-\d,;\s.]*$/;
const LEADS_TO_STONES = /\b(?:stones|positions|at|are) +$/i;
/** `- 0`, an item of a YAML or Markdown list. */
const BULLETED = /^[-*+•][ \t]+"?[-−]?\d[^\p{L}]*$/u;
/** `# a`, but not the `#` of `Stone #,0,1`. */
const REMARK = /(?:#(?![,;\t])|\/\/|```).*/;
/** A separator that is not inside quotes. */
const CELL_END = /[,;\t](?=(?:[^"]*"[^"]*")*[^"]*$)/;

export interface Headings {
  /** The first stone's token. */
  first?: Token;
  /** What was skipped, and how many columns the last of it names. */
  readonly skipped: string[];
  columns: number;
}

/** If `typed`, it is on a command line, where no word is a heading. */
export async function skipHeadings(tokens: Tokens, typed: boolean): Promise<Headings> {
  const found: Headings = { skipped: [], columns: 0 };
  /** The column on this line at which the stones begin; undefined before its first cell. */
  let from: number | undefined;

  function labelWidth(token: Token): number {
    const text = restOf(token).replace(REMARK, "").trimEnd();
    if (BULLETED.test(text)) return 0;
    if (!STAMP.test(text) && (token.kind === "number" || DATA.test(text))) return 0;
    const label = labelOf(text, token);
    const name = label?.replace(/[\s,;]+$/, "") ?? text;
    if (label && /^\D*[=:]$/.test(name)) return label.length;
    if (typed) throw notANumber(token);
    // The last is always named, since it is the one that may be a stone.
    if (found.skipped.length > 2) found.skipped.splice(2, 2, "more");
    found.skipped.push(`${quote(name)} on line ${token.line}`);
    if (!label) found.columns = text.split(CELL_END).filter((cell) => /[^\s"]/.test(cell)).length;
    return label?.length ?? Infinity;
  }

  for await (const token of tokens) {
    const { kind, column, text } = token;
    if (kind === "newline") from = undefined;
    if (kind === "comment" && from === undefined) checkComment(token, false, true);
    if (kind === "newline" || kind === "comment" || kind === "separator" || !text) continue;
    from ??= column + labelWidth(token);
    if (column < from) continue;
    tokens.putBack([token]);
    return { ...found, first: token };
  }
  return found;
}

/** What comes before the stones on this line, if it has any. */
function labelOf(line: string, { piece, at }: Token): string | undefined {
  const [, words = "", first, gap = "", second, third] = SENTENCE.exec(line) ?? [];
  // In `River 1,5,6,8` the first number is part of a name, and in `Range 0, 100` neither is a stone.
  const isStone = third ? Number(first) <= 0 || /^, /.test(gap) : false;
  if (Number(first) < Number(second) && (isStone || LEADS_TO_STONES.test(words))) return words;
  const [, start, one, next] = LABEL_AND_ONE.exec(piece.slice(at, at + 400)) ?? [];
  return LABEL.exec(line)?.[0] ?? (Number(one) < Number(next) ? start : undefined);
}
