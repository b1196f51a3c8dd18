// Passes over what comes before a bare list: titles, a header, a row's label or `stones =`.
import { quote } from "./error.js";
import { checkComment, notANumber } from "./number.js";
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
/** `# a`, but not the `#` of `Stone #,0,1`. */
const REMARK = /(?:#(?![,;\t])|\/\/|```).*/;
/** A separator that is not inside quotes. */
const CELL_END = /[,;\t](?=(?:[^"]*"[^"]*")*[^"]*$)/;

/** The first stone's token, what was skipped, and how many columns that names. If `typed`, no word is a heading. */
export async function skipHeadings(tokens: Tokens, typed: boolean) {
  const found = { first: undefined as Token | undefined, skipped: [] as string[], columns: 0 };
  /** The column on this line at which the stones begin; undefined before its first cell. */
  let from: number | undefined;

  function labelWidth(token: Token): number {
    const text = restOf(token).replace(REMARK, "").trimEnd();
    if (token.kind === "number" || DATA.test(text)) return 0;
    const [, start, one, next] =
      LABEL_AND_ONE.exec(token.piece.slice(token.at).slice(0, 400)) ?? [];
    const label = LABEL.exec(text)?.[0] ?? (Number(one) < Number(next) ? start : undefined);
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
