// One list with no brackets. It refuses an arrangement that could mean something else, and decides
// that at the end, since one line seldom shows what a file is.
import { Answers } from "./answers/index.js";
import { agreed, type Vote } from "./answers/votes.js";
import { looksCounted } from "./counted.js";
import { quote, ReadError } from "./error.js";
import type { List, Listing } from "./list.js";
import { notANumber } from "./number.js";
import { restOf, type Token } from "./token.js";
import type { Tokens } from "./tokens.js";

/** A line that could be one number, with a decimal comma or groups of three: `3,0`, `1 234`. */
const ONE_NUMBER =
  /^[+\-−]?(?:[\d.]{1,24},[\d.]{1,24}|\d{1,3}(?:[, \u00a0\u2009\u202f]\d{3}){1,6}(?:[.,]\d{1,9})?)(?=[ \t;]*(?:#|$))/;
const OUTSIDE = "there are numbers outside the brackets: put each river in its own.";
const BULLET = /^[-*+•]$/;
const UNBULLETED =
  "this line has no bullet, though the first has: add one, or write a minus with no space.";
const AMBIGUOUS = "could have a thousands separator or a decimal comma: write plain numbers.";

const table = (columns: number) =>
  `this looks like a table of ${columns} columns: keep only the positions, or put each river in [brackets].`;

/** `columns` is how many the header names. */
export async function readBare(
  tokens: Tokens,
  first: Token,
  columns: number,
  list: List,
): Promise<Listing> {
  const [answers, votes] = [new Answers(), [] as Vote[]];
  answers.list(votes, 0);
  const bullet = BULLET.test(first.text) ? first.text : undefined;
  /** The first two rows. One that ends in a separator `continues`, as a wrapped list does. */
  const rows: { width: number; continues: boolean }[] = [];
  /** The first row that could be one number; or null once a row is plainly several. */
  let doubtful: Token | null | undefined;
  let [row, answer] = [first, undefined as Token | undefined];
  for await (const token of tokens) {
    const { kind } = token;
    if (bullet && token.previous.kind === "newline") {
      if (token.text === bullet) continue;
      // Else `- 3`, `- 2`, `0` would lose its minus signs.
      if (kind === "number") throw new ReadError(UNBULLETED, token);
    }
    if (answers.add(token)) answer ??= token;
    else if (kind === "open" || kind === "close") throw notANumber(token, OUTSIDE);
    else if (answer && kind === "number") throw notANumber(answer);
    else if (kind === "word" && token.text && columns > 1 && list.width > 0)
      throw notANumber(token, table(columns));
    else if (!answer || kind !== "sign") {
      if (kind === "newline" && list.width > 0 && rows.length < 2)
        rows.push({ width: list.width, continues: /^\s*[,;]\s*$/.test(list.gap) });
      list.add(token);
    }
    if (kind !== "number") continue;
    if (list.width === 1) row = token;
    if (list.width === 2 && doubtful !== null)
      doubtful = ONE_NUMBER.test(restOf(row)) ? (doubtful ?? row) : null;
    if (!bullet) list.takeRun(tokens, doubtful !== null || rows.length < 2);
  }
  answers.end();
  if (answer && votes.length === 0) throw notANumber(answer);

  const { stones, disorder } = list;
  const [count = 0, second = 0] = stones;
  const [{ width, continues } = { width: 0, continues: false }, next] = rows;
  const advice = `${count} looks like a count. If it is one, use --counted.`;
  const or = looksCounted(stones) ? ` Or ${advice}` : "";
  const doubt = doubtful && `${quote(ONE_NUMBER.exec(restOf(doubtful))![0])} ${AMBIGUOUS}`;
  const even = next?.width === width && stones.length === width * list.rows;
  const restarts = stones[width]! <= stones[width - 1]!;
  if (
    next &&
    width > 1 &&
    (width === columns || (even && ((width === 2 && !continues) || restarts)))
  )
    throw new ReadError(`${table(width)}${doubt ? ` And ${doubt}` : ""}${or}`, first);
  if (next && doubt) throw new ReadError(doubt + or, doubtful!);
  if (next && width === 1 && next.width > 1 && !continues && count > 0)
    throw new ReadError(`${count} stands alone: join it to the list. Or ${advice}`, first);
  list.checkOrder(
    or || (count > 0 && disorder?.stone === 1)
      ? `the stones must ascend, and ${advice}`
      : undefined,
  );
  if (width === 1 && count === stones.length - 1 && second - count > 1)
    list.note(`read the first number, ${count}, as a stone: if it is a count, use --counted.`);
  return { stones, line: first.line, stated: agreed(votes) };
}
