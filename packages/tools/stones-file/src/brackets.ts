// Follows the brackets of data or of any other text, and hands on what each innermost pair means.
import { Answers, cast, rankOf, voteIn } from "./answers.js";
import { quote, ReadError, TooLargeError } from "./error.js";
import { type Find, Held, isStones, type Members, overruling } from "./held.js";
import { List, type Listing } from "./list.js";
import {
  attempt,
  CLOSERS,
  cutShort,
  isEnumerator,
  isInTitle,
  meaningOf,
  nameOf,
  type Pair,
} from "./pair.js";
import { hiddenIn, type Report } from "./report.js";
import { lettersOf, restOf, type Token } from "./token.js";
import type { Tokens } from "./tokens.js";

const DEEPEST = 64;
const OUTSIDE =
  'is outside the list: put each river in its own brackets, and "# " before a remark.';
/** From a number on: more numbers, or a closer. */
const AMONG_NUMBERS = /^[^\s,;]+[\s,;]+-?\d|^[-\d]+\s*[\]})]/;

/** A pair that is `settled` has been handed on, or is not innermost. `records` run outwards. */
type Frame = Pair & {
  records: Members[];
  members?: Members;
  settled?: boolean;
  holdsList?: boolean;
};

/** Before the offset `start`, brackets after a word are a title's. Text that is not `live` is comments. */
export async function* readBrackets(
  tokens: Tokens,
  report: Report,
  start: number,
  live: boolean,
): AsyncGenerator<Listing> {
  const frames: Frame[] = [];
  const [held, answers] = [new Held(), new Answers()];
  const records = () => frames.at(-1)?.records ?? [];

  function found(what: Find["what"], from: Token, to = from): void {
    const keyed = records().map((members) => [members, members.key] as const);
    const find = { what, offset: to.offset, records: keyed, votes: [] };
    if (isStones(overruling(find))) return;
    held.finds.push(find);
    // What looks like a list keeps its answer, even if it is passed over.
    if (!("numbers" in what) || what.numbers > 1) answers.list(find.votes, from.line, to.line);
    if (!("numbers" in what)) for (const frame of frames) frame.holdsList = true;
  }

  function settle(frame: Frame, end: Token): void {
    const { opener, first, inData, digits, settled } = frame;
    const isTitle = opener.offset < start && isInTitle(opener) && !/true|false/i.test(restOf(end));
    const forRiver = inData && opener.leads && /^](?!\w)/.test(restOf(end));
    const isFlags = first && frames.length === 0 && voteIn(first, 0);
    frame.settled = true;
    if (settled) return;
    if (digits > 0 || (forRiver && isFlags)) found(meaningOf(frame, end, isTitle), opener, end);
    else if (forRiver && !first)
      found(new ReadError("there are no stones: it is empty.", opener), end);
  }

  function close(end: Token): void {
    const frame = frames.pop()!;
    const { members, holdsList, opener } = frame;
    settle(frame, end);
    if (members) members.closed = true;
    if (members?.stones?.quoted && isStones(members.stones) && !holdsList)
      found(new ReadError(`this record's "stones" is not a list of numbers.`, opener), end);
  }

  /** A `stones` that is a number is their count, and overrules nothing. */
  function member(frame: Frame, colon: Token): void {
    frame.members ??= { key: colon.previous, rivers: 0, votes: [] };
    if (frame.records[0] !== frame.members) frame.records = [frame.members, ...frame.records];
    [frame.members.key, frame.settled] = [colon.previous, true];
    if (!isStones(colon.previous) || /^:\s*\d/.test(restOf(colon))) return;
    for (const each of records())
      if (!isStones(each.stones) || each === frame.members) each.stones = each.key;
  }

  function outsideLists(token: Token, top: Frame | undefined): void {
    const { kind, quoted, line, previous } = token;
    const inRecord = records().length > 0;
    const vote = top?.members && voteIn(token, rankOf(top.members.key));
    if (vote && vote.rank > 0) cast(top.members!.votes, vote);
    const isAnswer = vote || answers.add(token, inRecord || Boolean(top && nameOf(top.opener)));
    if (kind === "word" && !isAnswer && !inRecord && !(quoted && top) && lettersOf(token))
      report.scanned = true;
    const hidden = (kind === "comment" || quoted) && hiddenIn(token);
    if (hidden && quoted) found(hidden, token);
    else if (hidden && hidden.numbers > 1 && previous.kind === "newline") answers.list([], line);
    if (kind !== "number" || (top && !top.settled) || isEnumerator(token)) return;
    if (inRecord && previous.kind === "sign") return;
    const rest = restOf(token).replace(/#.*|\/\/.*/, "");
    if (live && !inRecord && token.leads && !/[\p{L}[{(]/u.test(rest))
      throw new ReadError(`${quote(token.text)} ${OUTSIDE}`, token);
    if (AMONG_NUMBERS.test(rest)) report.passed.add({ line, numbers: 2, what: "loose numbers" });
  }

  function add(token: Token): void {
    const { kind, text, quoted, previous } = token;
    const top = frames.at(-1);
    const isKey =
      top?.members || (top?.first?.text === previous.text && (!top.list || previous.quoted));
    if (top && (kind === "number" || kind === "word")) {
      top.first ??= token;
      if (top.first === token && kind === "number" && !top.settled)
        top.list = new List(report.warn);
      if (/\p{Nd}/u.test(text)) top.digits++;
    }
    if (kind === "open") {
      if (frames.length === DEEPEST)
        throw new TooLargeError(`brackets are nested more than ${DEEPEST} deep, the limit.`, token);
      if (top?.list) settle(top, token);
      if (top) top.settled = true;
      const inData = !report.scanned && records().length === 0;
      frames.push({ opener: token, inData, digits: 0, records: records() });
    } else if (kind === "close" && top && (top.list || text === CLOSERS[top.opener.text]))
      close(token);
    else if (text === ":" && !quoted && top?.opener.text === "{" && isKey) member(top, token);
    else if (top?.list && !top.settled) attempt(top, () => top.list!.add(token));
    else outsideLists(token, top);
    if (kind === "number" && top?.list && !top.fault && !top.settled) top.list.takeRun(tokens);
    // A bracket that opens inside a string ends with it.
    while (kind === "quote" && !quoted && frames.at(-1)?.opener.quoted) close(token);
  }

  try {
    let last: Token | undefined;
    for await (last of tokens) {
      add(last);
      if (held.finds.length > 0) for (const river of held.release(last.offset, report)) yield river;
    }
    for (let top = frames.at(-1); top; top = frames.at(-1)) {
      const { opener, members, holdsList, inData } = top;
      const isData = members || (holdsList ? opener.text === "[" : inData && opener.leads);
      close(last!);
      if (isData) held.finds.push({ what: cutShort(opener), offset: 0, records: [], votes: [] });
    }
    answers.list(undefined, Infinity);
    yield* held.release(Infinity, report);
  } catch (error) {
    // What follows an only river may be the rest of it, so that one is not answered.
    answers.list(undefined, Infinity);
    if (report.rivers.size > 0) yield* held.flush();
    throw error;
  }
  yield* held.flush();
}
