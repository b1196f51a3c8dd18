// Finds the bracketed lists of numbers in any text, and the answers that are stated for them.
import { answerIn, INTRODUCES_ANSWER, lettersOf } from "./answer.js";
import { quote, ReadError, TooLargeError } from "./error.js";
import type { Find, Finds, Form, Members } from "./finds.js";
import { CLOSERS, type Frame, isSubscript, meaningOf, missingStones, mustBeList } from "./frame.js";
import { type Context, List } from "./list.js";
import { notANumber } from "./number.js";
import type { Token } from "./token.js";

const DEEPEST = 64;
/** `+` or `*5`, after a list. */
const OPERATOR = /^(?:\+|\*\w*)$/;
/** `0L` or `1_000`, which can only be meant for a stone. */
const LIKE_A_NUMBER = /^-?\d/;

export class Brackets {
  private readonly context: Context;
  private readonly finds: Finds;
  private readonly frames: Frame[] = [];
  private previous: Token | undefined;
  /** The name of a subscript that has just closed, which another may follow: `table[1][2]`. */
  private subscripted: string | undefined;
  private wordOnLine = false;
  private assigned = false;
  private inString = false;
  /** True where a true or false would be the last river's answer. */
  private answerDue = false;

  constructor(context: Context, finds: Finds) {
    this.context = context;
    this.finds = finds;
  }

  /** The innermost record that is open. */
  get record(): Members | undefined {
    return this.frames.findLast(({ members }) => members)?.members;
  }

  /** Returns true if the token belongs to a list, or may. */
  add(token: Token): boolean {
    const { kind } = token;
    const top = this.frames.at(-1);
    if (kind === "number" && top?.items === 0) top.list = new List(this.context);
    const inList = top?.list !== undefined;
    if (top?.list && kind !== "close") this.extend(top, top.list, token);
    else if (top?.firstWord) this.checkFirstWord(top, top.firstWord, token);

    if (kind === "open") this.open(token);
    else if (kind === "close" && top) this.close(top, token);
    else if (kind === "quote") this.quote();
    else if (kind === "sign") this.sign(top, token.text);
    else if (kind === "word") this.word(top, token);
    else if (kind === "number") this.assigned = false;
    else if (kind === "newline") this.wordOnLine = false;
    if (top && (kind === "number" || kind === "word" || kind === "open")) top.items++;
    if (kind !== "comment" && kind !== "quote") this.previous = token;
    return inList && (kind !== "number" || top.list !== undefined);
  }

  end(): void {
    const unclosed = this.frames.findLast(
      ({ list, holdsList, opener }) => list || (holdsList && opener.text === "["),
    );
    if (!unclosed) return;
    const cause = `this list has no closing ${CLOSERS[unclosed.opener.text]}: is it cut short?`;
    this.found(unclosed, new ReadError(cause, unclosed.opener));
  }

  private extend(frame: Frame, list: List, token: Token): void {
    const { kind, text } = token;
    // One number and then something else is code or prose: `(0 <= k)`, `{1: "a"}`, `(2024 survey)`.
    const stray = kind === "sign" || ((kind === "word" || kind === "open") && !mustBeList(frame));
    try {
      if (stray && text !== "" && list.stones.length < 2) frame.list = undefined;
      else list.add(token);
    } catch (error) {
      if (!(error instanceof ReadError) || error instanceof TooLargeError) throw error;
      this.found(frame, error);
    }
  }

  /** `[O, 1]`, `{0L, 1L}` and `[true, false]` are lists whose first stone is a mistake. */
  private checkFirstWord(frame: Frame, word: Token, { kind }: Token): void {
    const flags = frame.leads && !frame.parent && answerIn(word);
    const mistake =
      kind === "separator"
        ? LIKE_A_NUMBER.test(word.text) || flags
        : kind === "number" && this.previous?.kind === "separator" && mustBeList(frame);
    if (mistake) this.found(frame, notANumber(word));
  }

  private open(opener: Token): void {
    const { frames, previous, inString } = this;
    if (frames.length === DEEPEST) {
      throw new TooLargeError(
        `brackets are nested more than ${DEEPEST} deep, which is the limit.`,
        opener,
      );
    }
    const parent = frames.at(-1);
    const leads = !this.wordOnLine;
    const attached = opener.gap === "" && (previous?.kind === "word" || previous?.kind === "close");
    const name = !attached
      ? undefined
      : previous.kind === "word"
        ? previous.text
        : this.subscripted;
    let form: Form = parent || attached ? "code" : "title";
    if (leads || this.assigned || parent?.holdsList) form = "plain";
    frames.push({ opener, parent, form, name, leads, inString, items: 0 });
    this.answerDue &&= previous?.kind !== "newline";
  }

  private close(frame: Frame, closer: Token): void {
    const { opener, list, members } = frame;
    const matches = CLOSERS[opener.text] === closer.text;
    // To the list, its own closer is the end of a line, and any other is no number.
    if (list && (!matches || list.stones.length > 1))
      this.extend(frame, list, matches ? { ...closer, kind: "newline" } : closer);
    if (!matches) return;
    const missing = list ? undefined : missingStones(frame);
    if (frame.list) this.closeList(frame, frame.list);
    else if (missing) this.found(frame, new ReadError(missing, opener));
    if (members) members.closed = true;
    this.frames.pop();
    this.subscripted = isSubscript(frame) ? frame.name : undefined;
  }

  private closeList(frame: Frame, list: List): void {
    const { opener, name, leads, parent } = frame;
    const { stones } = list;
    const { line } = opener;
    const meaning = meaningOf(frame, stones.length);
    if (stones.length === 1 && opener.text === "(" && leads && !parent && this.finds.any) {
      throw new ReadError(
        `(${stones}) could be a negative number: write it with a minus, or a river in [brackets].`,
        opener,
      );
    }
    if (meaning === "list") this.found(frame, list.orderError() ?? { stones, line });
    else if (meaning === "aside") this.finds.skip(`the number in brackets on line ${line}`);
    else if (meaning === "call") {
      const call = quote(`${name}(${stones.slice(0, 3).join(", ")})`);
      this.finds.skip(`${call} on line ${line}, which is a call and not a list`);
    }
  }

  private found(frame: Frame, what: Find["what"]): void {
    const records = this.frames.flatMap(({ members }) => members ?? []);
    this.finds.add({ what, form: frame.form, records, underStones: this.record?.key === "stones" });
    for (const each of this.frames) each.holdsList = true;
    frame.list = frame.firstWord = undefined;
    this.answerDue = true;
  }

  /** A bracket that opens inside a string ends with it. */
  private quote(): void {
    this.inString = !this.inString;
    while (!this.inString && this.frames.at(-1)?.inString) this.frames.pop();
  }

  private sign(top: Frame | undefined, text: string): void {
    const before = this.previous?.text ?? "";
    this.assigned = true;
    this.answerDue ||= before + text === "==";
    if (!top) return;
    top.firstWord = undefined;
    // Braces are a record if a colon follows their first item.
    const afterKey = text === ":" && !this.inString && (top.members || top.items === 1);
    if (!afterKey || top.opener.text !== "{") return;
    top.members ??= { key: "" };
    top.members.key = before.toLowerCase();
    top.members.wantsStones ||= top.members.key === "stones";
  }

  private word(top: Frame | undefined, token: Token): void {
    if (this.previous?.kind === "close" && this.answerDue && OPERATOR.test(token.text)) {
      throw new ReadError("this is code that makes a list: write the stones out.", token);
    }
    if (top?.items === 0 && top.opener.text !== "(") top.firstWord = token;
    const { record } = this;
    const letters = lettersOf(token);
    const answer =
      (record ? INTRODUCES_ANSWER.includes(record.key) : this.answerDue) && answerIn(token);
    if (answer) this.finds.state(answer, record);
    if (letters) this.answerDue = INTRODUCES_ANSWER.includes(letters);
    this.assigned = false;
    this.wordOnLine = true;
  }
}
