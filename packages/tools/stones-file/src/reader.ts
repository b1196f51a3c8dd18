// Decides what a text is. If it holds bracketed lists, those are the rivers; otherwise it is one
// bare list. Both readings see every token until one of them is certain.
import { Bare } from "./bare.js";
import { Brackets } from "./brackets.js";
import { Comments } from "./comments.js";
import { Counted } from "./counted.js";
import { quote, ReadError, TooLargeError } from "./error.js";
import { Finds, PATIENCE } from "./finds.js";
import { aFew, Headings } from "./headings.js";
import type { Context } from "./list.js";
import { notANumber } from "./number.js";
import { Scanner } from "./scanner.js";
import type { Token } from "./token.js";

export interface Settings extends Omit<Context, "scanner"> {
  readonly counted?: boolean;
  /** On a command line, words before a bare list are an error like any other. */
  readonly typed?: boolean;
  /** In comments, only bracketed lists count. */
  readonly inComments?: boolean;
}

/** `1.`, which numbers the item that follows it. */
const ENUMERATOR = /^\d+\.$/;
/** `"0, 1, 3"`, as one quoted cell. */
const QUOTED_NUMBERS = /^\d+(?:[\s,;]+\d+)+$/;

export class Reader {
  private readonly settings: Settings;
  private readonly context: Context;
  private readonly finds: Finds;
  private readonly headings: Headings;
  /** Undefined once it is certain that the text is a bare list. */
  private brackets: Brackets | undefined;
  private bare: Bare | Counted | undefined;
  private firstWord: Token | undefined;
  /** Why the text is no bare list. It stands unless a bracketed one follows soon. */
  private fault: { readonly error: ReadError; readonly passed: number } | undefined;
  /** Collected only until there is a live stone. */
  private readonly comments = new Comments();
  /** What this line has outside lists: its first number, a rising run of them, and any word. */
  private loose: {
    first?: Token;
    last?: number;
    rising?: boolean;
    word?: boolean;
    list?: boolean;
  } = {};

  constructor(settings: Settings) {
    this.settings = settings;
    this.context = { ...settings, scanner: new Scanner() };
    this.finds = new Finds(this.context);
    this.headings = new Headings(this.context);
    if (!settings.counted) this.brackets = new Brackets(this.context, this.finds);
  }

  push(piece: string, last = false): void {
    const { scanner } = this.context;
    scanner.push(last ? `${piece}\n` : piece);
    for (let token = scanner.next(last); token; token = scanner.next(last)) {
      const inList = this.brackets?.add(token);
      if (inList) this.loose.list = true;
      if (this.brackets && (!inList || token.kind === "newline")) this.outsideLists(token);
      if (!this.finds.certain && (!inList || token.kind === "newline")) this.asBare(token);
    }
    if (this.fault && !this.finds.any && scanner.passed > this.fault.passed + PATIENCE)
      throw this.fault.error;
  }

  end(): void {
    this.push("", true);
    this.brackets?.end();
    const { finds, bare, fault, headings, settings } = this;
    if (this.brackets && finds.any && (finds.certain || !bare || fault)) {
      finds.release(true);
      if (finds.skipped.length > 0) settings.note(`skipped ${aFew(finds.skipped)}.`);
    } else if (settings.inComments) return;
    else if (fault) throw fault.error;
    else if (bare) {
      if (headings.skipped.length > 0)
        settings.note(`skipped as a heading: ${aFew(headings.skipped)}.`);
      bare.end();
    } else if (finds.skipped.length > 0 || !this.readComments()) {
      if (settings.typed && this.firstWord && finds.skipped.length === 0)
        throw notANumber(this.firstWord);
      const only = aFew(finds.skipped) || aFew(headings.skipped);
      throw new ReadError(`there are no stones: ${only ? `found only ${only}` : "it is empty"}.`);
    }
  }

  /** After an error: hands on the rivers before it that were still held back. */
  flush(): void {
    if (this.finds.certain) this.finds.release(true);
  }

  private asBare(token: Token): void {
    if (this.fault) return;
    try {
      if (this.bare) return void this.bare.add(token);
      if (token.kind === "comment") this.comments.add(token);
      if (token.kind === "word") this.firstWord ??= token;
      const first = this.headings.pass(token);
      if (!first) return;
      if (this.settings.typed && this.headings.skipped.length > 0)
        throw notANumber(this.firstWord ?? token);
      this.bare = this.settings.counted
        ? new Counted(this.context)
        : new Bare(this.context, this.headings.columns);
      for (const each of first) this.bare.add(each);
    } catch (error) {
      if (!this.brackets || !(error instanceof ReadError) || error instanceof TooLargeError)
        throw error;
      this.fault = { error, passed: this.context.scanner.passed };
    }
  }

  /** A line of numbers alone makes the text a bare list. Numbers among words belong to the words. */
  private outsideLists(token: Token): void {
    const { kind, text, line } = token;
    const { loose, finds } = this;
    if (kind === "number" && !ENUMERATOR.test(text)) {
      loose.first ??= token;
      if (loose.last !== undefined)
        loose.rising = loose.rising !== false && Number(text) > loose.last;
      loose.last = Number(text);
    } else if (kind === "word" || kind === "sign" || kind === "close") {
      loose.word ||= text !== "" && (kind !== "close" || (!loose.list && text === ")"));
      loose.rising ||= QUOTED_NUMBERS.test(text) && !this.brackets!.record ? true : loose.rising;
      loose.last = undefined;
    }
    if (kind !== "newline") return;
    this.loose = {};
    if (this.brackets!.record) return;
    if (loose.word || !loose.first) {
      if (loose.rising) finds.skip(`the numbers outside brackets on line ${line}`);
    } else if (finds.certain || loose.list) {
      const cause = `${quote(loose.first.text)} is outside the list: put each river in its own brackets, and "# " before a remark.`;
      if (!this.settings.inComments) throw new ReadError(cause, loose.first);
    } else if (!this.settings.inComments) {
      this.brackets = undefined;
      if (this.fault) throw this.fault.error;
    }
  }

  /** Returns true if the comments hold rivers. */
  private readComments(): boolean {
    if (this.settings.counted) return false;
    const inner = new Reader({ ...this.settings, inComments: true });
    inner.push(this.comments.text);
    inner.end();
    return inner.finds.any;
  }
}
