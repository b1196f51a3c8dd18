// Decides, once, what kind of text this is. The first line that is plainly data decides: numbers alone,
// the header of a table, or a list in brackets that no title would have. If there is no such line, a
// row of numbers after a label competes with the lists after words.
import { RANK, rankOf, voteIn } from "./answers/votes.js";
import { ReadError } from "./error.js";
import { isEnumerator, isLogMark, mayBeInTitle } from "./standing.js";
import { type Table, tableAt } from "./table.js";
import { beforeOf, type Token } from "./token.js";
import type { Tokens } from "./tokens.js";

/** After the first thing that could be stones, no decision waits for more characters than this. */
const LONGEST_WAIT = 65_536;
/** Of a preamble with nothing like stones, only so many tokens are kept, so that memory stays flat. */
const KEPT_TOKENS = 65_536;
/** So that an endless stream of words is refused. */
const MOST_WORDS = 100_000;
/** Each line up to here is tried as the header of a table. */
const LAST_HEADER_LINE = 100;
/** A line of numbers is not read to its end. */
const LONG_ROW = 64;
const NAMES_RANGE = /(?:range|span|interval|between|positions)\W*$/i;
const NAMES_STONES = /(?:stones?|positions?)\W*$/i;

export type Form =
  | { readonly is: "bare" }
  /** `start` is the offset of the first list that is no part of a title. */
  | { readonly is: "brackets"; readonly start: number }
  | ({ readonly is: "table" } & Table);

/** Numbers in a row, outside brackets or in them. */
interface Run {
  readonly first: Token;
  length: number;
}

/** Unless it is a table, this puts back the tokens that it has looked at. */
export async function choose(tokens: Tokens): Promise<Form> {
  const seen: Token[] = [];
  const decide = (form: Form) => {
    tokens.putBack(seen);
    return form;
  };
  let [words, due] = [0, Infinity];
  let opener: Token | undefined;
  /** True from an opener to its first item, and then while it holds numbers. */
  let inside = false;
  let run: Run | undefined;
  /** The longest row that ends its line, and the longest list. */
  let [row, list]: (Run | undefined)[] = [];
  const longer = (best: Run | undefined) => (run && run.length > (best?.length ?? 0) ? run : best);
  const better = (): Form =>
    !opener || rowWins(row, list) ? { is: "bare" } : { is: "brackets", start: 0 };

  for await (const token of tokens) {
    const { kind, leads, offset } = token;
    seen.push(token);
    if (token.previous.kind === "newline" && token.line <= LAST_HEADER_LINE && kind !== "newline") {
      const table = await tableAt(token);
      if (table) return { is: "table", ...table };
    }
    if (kind === "word" && ++words > MOST_WORDS)
      throw new ReadError(`there are no stones in the first ${MOST_WORDS} words, the limit.`);
    if (kind === "number" && (inside || !isEnumerator(token))) {
      run ??= { first: token, length: 0 };
      run.length++;
      if (inside && !mayBeInTitle(opener!))
        return decide({ is: "brackets", start: opener!.offset });
      if (inside) list = isLogMark(opener!) ? list : longer(list);
      else if (run.length > LONG_ROW && leads) return decide({ is: "bare" });
      else if (run.length > LONG_ROW) row = longer(row);
    } else if (kind !== "separator" && kind !== "comment" && !(inside && kind === "newline")) {
      const isAlone = run?.first.leads && run.first.previous.kind !== "sign";
      if (kind === "newline" && isAlone) return decide({ is: "bare" });
      if (!inside && (kind === "newline" || leads || beginsAnswer(token))) row = longer(row);
      inside = kind === "open";
      if (inside) opener = token;
      run = undefined;
    }
    if (list || (row && row.length > 1)) due = Math.min(due, offset + LONGEST_WAIT);
    if (offset > due)
      return decide(row && row.length > 2 ? better() : { is: "brackets", start: 0 });
    if (due === Infinity && seen.length > 2 * KEPT_TOKENS) seen.splice(0, KEPT_TOKENS);
  }
  return decide(better());
}

function beginsAnswer(token: Token): boolean {
  return rankOf(token) > RANK.cell || voteIn(token, RANK.cell) !== undefined;
}

/** What they are called decides. Failing that, a river is likelier to start at 0, and to have over two stones. */
function rowWins(row: Run | undefined, list: Run | undefined): boolean {
  if (!row || row.length <= (list ? 2 : 1)) return false;
  const isAside = !list || (list.length === 1 && list.first.text !== "0");
  const beginsLine = row.first.previous.kind === "newline";
  if (isAside || beginsLine || NAMES_STONES.test(beforeOf(row.first))) return true;
  if (list.length === 2 && NAMES_RANGE.test(beforeOf(list.first))) return true;
  return row.first.text === "0" && (list.length <= 2 || list.first.text !== "0");
}
