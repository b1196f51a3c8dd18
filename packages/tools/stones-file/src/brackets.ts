// Follows the brackets of data or of any other text, and hands on what each innermost pair means.
import { Answers, type Setting } from "./answers/index.js";
import { cast, RANK, rankOf, voteIn } from "./answers/votes.js";
import { quote, ReadError, TooLargeError } from "./error.js";
import { type Find, Held, isStones, type Members, overruling } from "./held.js";
import { List } from "./list.js";
import { attempt, CLOSERS, cutShort, type Found, meaningOf, type OpenPair } from "./pair.js";
import { hiddenIn, type Report } from "./report.js";
import { isEnumerator, nameOf, STAMP } from "./standing.js";
import { restOf, type Token } from "./token.js";
import type { Tokens } from "./tokens.js";

const DEEPEST = 64;
const OUTSIDE =
  'is outside the list: put each river in its own brackets, and "# " before a remark.';
/** From a number on: nothing but numbers, to the end of the line. */
const ONLY_NUMBERS = /^(?:[-+−](?=\p{Nd})|[\p{Nd}.e\s,;"\])}])*$/u;
/** From a number on: more numbers, or a closer. */
const AMONG_NUMBERS = /^[^\s,;]+[\s,;]+-?\d|^[-\d]+\s*[\]})]/;

interface Frame extends OpenPair {
  /** The records that it is in, from itself outwards. */
  records: Members[];
  members?: Members;
  /** True once it has been handed on, or is known not to be innermost. */
  settled?: boolean;
  holdsList?: boolean;
}

export interface Text {
  /** Before this offset, brackets after a word are a title's. */
  readonly start: number;
  /** True if it is the comments of another text, in which stray numbers are no error. */
  readonly isComments: boolean;
}

export async function* readBrackets(
  tokens: Tokens,
  report: Report,
  { start, isComments }: Text,
): AsyncGenerator<Found> {
  const frames: Frame[] = [];
  const [held, answers] = [new Held(), new Answers()];
  const records = () => frames.at(-1)?.records ?? [];
  /** Data is exact. After the first word that is not data, a doubtful pair is only passed over. */
  let isData = !isComments;

  /** A token moves between pairs, or is an item of the innermost one, or is loose text. */
  function add(token: Token): void {
    const top = frames.at(-1);
    if (token.kind === "open") open(token, top);
    else if (top && closes(token, top)) close(token);
    else if (top && endsKey(token, top)) member(top, token);
    else if (!(top && addItem(top, token))) addLoose(token, top);
    // A bracket that opens inside a string ends with it.
    while (token.kind === "quote" && !token.quoted && frames.at(-1)?.opener.quoted) close(token);
  }

  function open(opener: Token, outer: Frame | undefined): void {
    if (frames.length === DEEPEST)
      throw new TooLargeError(`brackets are nested more than ${DEEPEST} deep, the limit.`, opener);
    if (outer?.list) settle(outer, opener);
    if (outer) outer.settled = true;
    const inData = isData && records().length === 0;
    frames.push({
      opener,
      inData,
      inPreamble: opener.offset < start,
      digits: 0,
      records: records(),
    });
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

  /** A pair is a list if its first item is a number. Returns true if the token went into one. */
  function addItem(frame: Frame, token: Token): boolean {
    const { kind, text } = token;
    if (kind === "number" || kind === "word") {
      if (!frame.first && kind === "number" && !frame.settled) frame.list = new List(report.warn);
      frame.first ??= token;
      if (/\p{Nd}/u.test(text)) frame.digits++;
    }
    const { list } = frame;
    if (!list || frame.settled) return false;
    attempt(frame, () => list.add(token));
    if (kind === "number" && !frame.fault) list.takeRun(tokens);
    return true;
  }

  /** Loose text may state an answer, hide a list in a string, or be numbers that lost their brackets. */
  function addLoose(token: Token, top: Frame | undefined): void {
    const { kind, quoted, line, previous } = token;
    const inRecord = records().length > 0;
    const vote = top?.members && voteIn(token, rankOf(top.members.key));
    if (vote && vote.rank > RANK.cell) cast(top.members!.votes, vote);
    const isAnswer = vote || answers.add(token, settingIn(top));
    if (kind === "word" && !isAnswer && !inRecord && !(quoted && top) && token.letters) {
      isData = false;
      report.announce();
    }
    const hidden = (kind === "comment" || quoted) && hiddenIn(token);
    if (hidden && quoted) found(hidden, token);
    else if (hidden && hidden.numbers > 1 && previous.kind === "newline") answers.list([], line);
    if (kind === "number" && (!top || top.settled)) addStray(token, inRecord);
  }

  function addStray(number: Token, inRecord: boolean): void {
    const { line, leads, previous, text } = number;
    const rest = restOf(number).replace(/#.*|\/\/.*/, "");
    const isValue = previous.kind === "sign";
    if (isEnumerator(number) || (inRecord && isValue) || STAMP.test(rest)) return;
    if (!isComments && !inRecord && leads && !isValue && ONLY_NUMBERS.test(rest))
      throw new ReadError(`${quote(text)} ${OUTSIDE}`, number);
    if (AMONG_NUMBERS.test(rest)) report.passed.add({ line, numbers: 2, what: "loose numbers" });
  }

  function settle(frame: Frame, end: Token): void {
    const { opener, first, inData, digits, settled } = frame;
    frame.settled = true;
    if (settled) return;
    const forRiver = inData && opener.leads && /^](?!\w)/.test(restOf(end));
    const isFlags = first && frames.length === 0 && voteIn(first, RANK.cell);
    if (digits > 0 || (forRiver && isFlags)) found(meaningOf(frame, end), opener, end);
    else if (forRiver && !first)
      found(new ReadError("there are no stones: it is empty.", opener), end);
  }

  function found(what: Find["what"], from: Token, to = from): void {
    const keyed = records().map((members) => [members, members.key] as const);
    const find = { what, offset: to.offset, records: keyed, votes: [] };
    if (isStones(overruling(find))) return;
    held.finds.push(find);
    // What looks like a list keeps its answer, even if it is passed over.
    if (!("numbers" in what) || what.numbers > 1) answers.list(find.votes, from.line, to.line);
    if (!("numbers" in what)) for (const frame of frames) frame.holdsList = true;
  }

  try {
    let last: Token | undefined;
    for await (last of tokens) {
      add(last);
      if (held.finds.length > 0) for (const river of held.release(last.offset, report)) yield river;
    }
    for (let top = frames.at(-1); top; top = frames.at(-1)) {
      const { opener, members, holdsList, inData } = top;
      const isCut = members || (holdsList ? opener.text === "[" : inData && opener.leads);
      close(last!);
      if (isCut) held.finds.push({ what: cutShort(opener), offset: 0, records: [], votes: [] });
    }
    answers.end();
    yield* held.release(Infinity, report);
  } catch (error) {
    // What follows an only river may be the rest of it, so that one is not answered.
    answers.end();
    if (report.rivers > 0) yield* held.flush();
    throw error;
  }
  yield* held.flush();
}

/** A list ends at any closer, so that a wrong one is reported. */
function closes({ kind, text }: Token, { list, opener }: Frame): boolean {
  return kind === "close" && (list !== undefined || text === CLOSERS[opener.text]);
}

/** Braces are a record if a colon follows their first item, unless that is a bare number. */
function endsKey(
  { text, quoted, previous }: Token,
  { opener, members, first, list }: Frame,
): boolean {
  if (text !== ":" || quoted || opener.text !== "{") return false;
  return members !== undefined || (first?.text === previous.text && (!list || previous.quoted));
}

function settingIn(frame: Frame | undefined): Setting {
  if (frame && frame.records.length > 0) return "record";
  if (!frame || !nameOf(frame.opener)) return "text";
  return frame.opener.text === "(" ? "call" : "subscript";
}
