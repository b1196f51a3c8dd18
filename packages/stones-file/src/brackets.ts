// Finds the bracketed lists of numbers in any text, and the answers that are stated for them.
import { answerIn, INTRODUCES_ANSWER, lettersOf } from "./answer.js";
import { quote, ReadError, TooLargeError } from "./error.js";
import type { Find, Finds, Form, Members } from "./finds.js";
import { type Context, List } from "./list.js";
import { notANumber } from "./number.js";
import type { Token } from "./scanner.js";

const DEEPEST = 64;
const CLOSERS: Record<string, string> = { "[": "]", "{": "}", "(": ")" };
/** `range`, `np.arange`, `IntStream.rangeClosed`, `seq` */
const MAKES_RANGE = /range|linspace|iota|^seq$/i;
/** `+` or `*5`, after a list. */
const OPERATOR = /^(?:\+|\*\w*)$/;

interface Frame {
  readonly opener: Token;
  readonly form: Form;
  /** The word that the bracket is attached to, as in `List.of(` or `stones[`. */
  readonly name: string | undefined;
  readonly inString: boolean;
  /** How many words, numbers and brackets it has held. */
  items: number;
  list?: List;
  /** The first thing in it that spoils it as a list. */
  fault?: ReadError;
  /** True if its first word can only be a mistaken stone, such as `0L`. */
  doomed?: boolean;
  members?: Members;
  holdsList?: boolean;
}

export class Brackets {
  private readonly context: Context;
  private readonly finds: Finds;
  private readonly frames: Frame[] = [];
  private previous: Token | undefined;
  /** The last bracket's name, while another may be attached to it, as in `table[1][2]`. */
  private name: string | undefined;
  private wordOnLine = false;
  private assigned = false;
  private inString = false;
  /** True where a true or false would be the last river's answer. */
  private answerDue = false;

  constructor(context: Context, finds: Finds) {
    this.context = context;
    this.finds = finds;
  }

  get inRecord(): boolean {
    return this.frames.some(({ members }) => members);
  }

  /** Returns true if the token belongs to a list, or may. */
  add(token: Token): boolean {
    const { kind, text } = token;
    const top = this.frames.at(-1);
    if (kind === "number" && top?.items === 0) top.list = new List(this.context);
    const inList = top?.list !== undefined;
    if (top?.list && kind !== "close") this.extend(top, top.list, token);
    else if (kind === "number" && top?.fault && this.previous?.kind === "separator")
      this.spoiled(top);
    else if (kind === "separator" && top?.fault && top.doomed) this.spoiled(top);

    if (kind === "open") this.open(token);
    else if (kind === "close") this.close(token);
    else if (kind === "quote") this.quote();
    else if (kind === "sign") this.sign(top, text);
    else if (kind === "word") this.word(top, token);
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
    const { opener } = unclosed;
    this.found(
      unclosed,
      new ReadError(`this list has no closing ${CLOSERS[opener.text]}: is it cut short?`, opener),
    );
  }

  private extend(frame: Frame, list: List, token: Token): void {
    // One number and then something else is code or prose: `(0 <= k)`, `{1: "a"}`, `(2024 survey)`.
    const stray = ["word", "sign", "open"].includes(token.kind) && token.text !== "";
    const listLike = frame.form === "plain" && frame.opener.text === "[" && token.kind !== "sign";
    if (stray && list.stones.length < 2 && !listLike) {
      frame.list = undefined;
      return;
    }
    try {
      list.add(token);
    } catch (error) {
      if (!(error instanceof ReadError) || error instanceof TooLargeError) throw error;
      frame.fault = error;
      this.spoiled(frame);
    }
  }

  private spoiled(frame: Frame): void {
    this.found(frame, frame.fault!);
    frame.list = frame.fault = undefined;
  }

  private open(opener: Token): void {
    const { frames, previous } = this;
    if (frames.length === DEEPEST) {
      throw new TooLargeError(
        `brackets are nested more than ${DEEPEST} deep, which is the limit.`,
        opener,
      );
    }
    const attached = opener.gap === "" && (previous?.kind === "word" || previous?.kind === "close");
    const name = !attached ? undefined : previous.kind === "word" ? previous.text : this.name;
    this.answerDue &&= previous?.kind !== "newline";
    let form: Form = frames.length === 0 && !attached ? "title" : "code";
    if (!this.wordOnLine || this.assigned || frames.at(-1)?.holdsList) form = "plain";
    frames.push({ opener, form, name, inString: this.inString, items: 0 });
  }

  private close(closer: Token): void {
    const frame = this.frames.at(-1);
    if (!frame) return;
    const { opener, list, name, form, members } = frame;
    if (CLOSERS[opener.text] !== closer.text) {
      if (list) this.extend(frame, list, closer);
      return;
    }
    const subscript = opener.text === "[" && /[\w>]$/.test(name ?? "");
    const call = opener.text === "(" && name !== undefined;
    const single = list?.stones.length === 1;
    if (
      single &&
      opener.text === "(" &&
      !this.wordOnLine &&
      this.frames.length === 1 &&
      this.finds.any
    ) {
      throw new ReadError(
        `(${list.stones}) could be a negative number: write it with a minus, or a river in [brackets].`,
        opener,
      );
    }
    const noStones = () =>
      this.found(frame, new ReadError("there are no stones: it is empty.", opener));
    if (
      list &&
      ((call && (single || MAKES_RANGE.test(name))) ||
        (single && form !== "plain" && opener.text === "("))
    ) {
      this.finds.skip(
        `${quote(`${name ?? ""}(${list.stones.slice(0, 3).join(", ")})`)} on line ${opener.line}, which is a call and not a list`,
      );
    } else if (list && single && form === "title") {
      this.finds.skip(`the number in brackets on line ${opener.line}`);
    } else if (list && !(single && subscript)) {
      this.extend(frame, list, { ...closer, kind: "newline" });
      if (frame.list)
        this.found(frame, list.orderError() ?? { stones: list.stones, line: opener.line });
    } else if (
      frame.items === 0 &&
      opener.text === "[" &&
      (this.key() === "stones" || (!this.wordOnLine && this.frames.at(-2)?.opener.text !== "{"))
    )
      noStones();
    else if (members?.wantsStones && !frame.holdsList) {
      this.found(frame, new ReadError('this record\'s "stones" is not a list of numbers.', opener));
    }
    if (members) members.closed = true;
    this.frames.pop();
    this.name = subscript ? name : undefined;
  }

  private found(frame: Frame, what: Find["what"]): void {
    const records = this.frames.flatMap(({ members }) => members ?? []);
    this.finds.add({
      what,
      form: frame.form,
      records,
      underStones: records.at(-1)?.key === "stones",
    });
    for (const each of this.frames) each.holdsList = true;
    this.answerDue = true;
  }

  /** A bracket that opens inside a string ends with it. */
  private quote(): void {
    this.inString = !this.inString;
    while (!this.inString && this.frames.at(-1)?.inString) this.frames.pop();
  }

  private sign(top: Frame | undefined, text: string): void {
    const { previous } = this;
    this.assigned = true;
    if (top) top.fault = undefined;
    if (text === "=" && previous?.text === "=") this.answerDue = true;
    if (
      text !== ":" ||
      top?.opener.text !== "{" ||
      this.inString ||
      !(top.members || top.items === 1)
    )
      return;
    top.members ??= { key: "" };
    top.members.key = previous?.text.toLowerCase() ?? "";
    top.members.wantsStones ||= top.members.key === "stones";
  }

  private word(top: Frame | undefined, token: Token): void {
    const answer = answerIn(token);
    if (this.previous?.kind === "close" && this.answerDue && OPERATOR.test(token.text)) {
      throw new ReadError("this is code that makes a list: write the stones out.", token);
    }
    // `[O, 1]` is a list with a mistake, once a number shows that it is a list.
    if (top?.items === 0 && top.opener.text !== "(") {
      top.doomed =
        /^-?\d/.test(token.text) || (answer && !this.wordOnLine && this.frames.length === 1);
      if (top.doomed || (top.form === "plain" && top.opener.text === "["))
        top.fault = notANumber(token);
    }
    const letters = lettersOf(token);
    const record = this.frames.findLast(({ members }) => members)?.members;
    if (answer && (record ? INTRODUCES_ANSWER.includes(record.key) : this.answerDue))
      this.finds.state(answer, record);
    if (letters) this.answerDue = INTRODUCES_ANSWER.includes(letters);
    this.assigned = false;
    this.wordOnLine = true;
  }

  private key(): string | undefined {
    return this.frames.at(-2)?.members?.key;
  }
}
