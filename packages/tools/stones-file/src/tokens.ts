// Cuts text into tokens, as they are asked for.
import { type Place, ReadError } from "./error.js";
import { isNumber } from "./number.js";
import { codesOf, type Gaps, readRun } from "./run.js";
import { type Kind, LOOK_BACK, type Token } from "./token.js";

/** No token is longer than 400 characters. This many are held back, so that none is split. */
const MARGIN = 1300;
/** Spaces of every kind, those of no width, and the Ctrl-Z that ends an old Windows file. */
const BLANK = "\\t\\v\\f\\p{Zs}\\u200b\\u2060\\ufeff\\x1a";
const BLANKS = new RegExp(`[${BLANK}]{1,400}`, "uy");
const TAG = "</?(?:b|br|code|div|em|i|li|p|pre|span|strong|td|tr)\\b[^<>[\\](){}\\r\\n]{0,200}>";
const IN_CELL = `(?!${TAG})[^${BLANK}\\r\\n,;:=#"[\\](){}]|://`;
/** `3`, `np.array`, `https://a`, `<b>` */
const CELL = new RegExp(`${TAG}|.(?:${IN_CELL}){0,400}`, "suy");
/** `"3"` or `'Position (m)'`, but not a string with a list in it. */
const QUOTED =
  /(?:(["'])(?:(?!\1|[[{(]\s*[+-]?\d)[^\\\r\n]|\\.){0,200}\1|“[^”\r\n[{(]{0,200}”)(?![\w"'])/y;
/** `# a`, `// a` or a Markdown fence, to the end of the line. */
const REMARK = /#|\/\/|```/y;
/** In `Stone #,0,1` and `Case #2`, the sign starts no comment. */
const NUMBER_SIGN = /#[,;\t\d]/y;
const IN_REMARK = /[^\r\n]{1,400}/y;
const IN_BLOCK = /(?:(?!\*\/)[^\r\n]){0,400}(?:\*\/)?/y;
const NO_LETTERS = /^<.*>$|\\n|\P{L}/gu;
const MARKS = { newline: "\r\n", separator: ",;", sign: ":=", open: "[{(", close: "]})" };
const KINDS = Object.keys(MARKS) as (keyof typeof MARKS)[];

export class Tokens {
  private readonly pieces: AsyncIterator<string>;
  private readonly onComment: (token: Token) => void;
  private ended = false;
  /** Tokens that were put back, the first one last. */
  private unread: Token[] = [];
  private piece = "";
  /** The same as character codes, once a long list has needed them. */
  private codes: Uint16Array | undefined;
  private at = 0;
  /** The offsets in the whole text of the piece, and of the line. */
  private base = 0;
  private lineStart = 0;
  private line = 1;
  private gap = "";
  private previous: Token["previous"] = { kind: "newline", text: "", letters: "", quoted: false };
  private leads = true;
  /** What the rest of the line is, or where an open block comment began. */
  private within: "remark" | "string" | Place | undefined;

  constructor(pieces: AsyncIterator<string>, onComment: (token: Token) => void) {
    this.pieces = pieces;
    this.onComment = onComment;
  }

  /** A loop that is left can be followed by another, which goes on from there. */
  [Symbol.asyncIterator]() {
    return this;
  }

  /** The last token is always a line end. */
  async next(): Promise<IteratorResult<Token, undefined>> {
    if (this.unread.length > 0) return { value: this.unread.pop()! };
    while (!this.ended || this.at < this.piece.length) {
      if (!this.ended && this.at + MARGIN >= this.piece.length) {
        const { done = false, value = "\n" } = await this.pieces.next();
        const dropped = Math.max(this.at - LOOK_BACK, 0);
        this.piece = [this.piece.slice(dropped), value].join("");
        this.codes = undefined;
        [this.base, this.at, this.ended] = [this.base + dropped, this.at - dropped, done];
        continue;
      }
      const blanks = this.within && this.within !== "string" ? undefined : this.match(BLANKS);
      if (!blanks) return { value: this.cut(this.piece[this.at]!) };
      this.gap = (this.gap + blanks).slice(0, 40);
      this.at += blanks.length;
    }
    if (typeof this.within !== "object") return { done: true, value: undefined };
    throw new ReadError("this comment has no closing */: is it cut short?", this.within);
  }

  putBack(tokens: Token[]): void {
    this.unread = this.unread.concat(tokens.toReversed());
  }

  /** The rest of the text as it is, from the last token that was cut. */
  async *textFrom({ at }: Token): AsyncGenerator<string> {
    yield this.piece.slice(at);
    yield* { [Symbol.asyncIterator]: () => this.pieces };
  }

  /** After a number, adds to `stones` those that follow with the same gaps. A long list is read here. */
  run(stones: number[], gaps: Gaps): { lines: number; width: number } | undefined {
    if (this.unread.length > 0) return undefined;
    this.codes ??= codesOf(this.piece);
    const run = readRun(this.codes, this.at, stones, gaps);
    this.at = run.end;
    this.line += run.lines;
    if (run.lines > 0) this.lineStart = this.base + run.lineStart;
    return run;
  }

  private cut(char: string): Token {
    const { piece, at, within } = this;
    const kind = KINDS.find((kind) => MARKS[kind].includes(char));
    if (kind === "newline") return this.take(kind, piece.startsWith("\r\n", at) ? "\r\n" : char);
    if (within === "remark") return this.take("comment", this.match(IN_REMARK)!);
    if (typeof within === "object") {
      const text = this.match(IN_BLOCK)!;
      if (text.endsWith("*/")) this.within = undefined;
      return this.take("comment", text);
    }
    if (kind) return this.take(kind, char);
    if (!within && (char < "0" || char > "9")) {
      if (piece.startsWith("/*", at)) {
        this.within = this.take("comment", "/*");
        return this.cut(piece[this.at]!);
      }
      if (this.match(REMARK) && !(this.previous.kind === "word" && this.match(NUMBER_SIGN))) {
        this.within = "remark";
        return this.cut(char);
      }
      const cell = this.match(QUOTED);
      const text = cell?.slice(1, -1).trim() ?? "";
      if (cell) return this.take(isNumber(text) ? "number" : "word", text, cell.length);
    }
    if (char === '"' && piece[at - 1] !== "\\") {
      this.within = within ? undefined : "string";
      return this.take("quote", char);
    }
    const text = char === '"' ? char : this.match(CELL)!;
    return this.take(text.length <= 400 && isNumber(text) ? "number" : "word", text);
  }

  private take(kind: Kind, text: string, length = text.length): Token {
    const { piece, at, line, gap, previous, leads } = this;
    const offset = this.base + at;
    const column = offset - this.lineStart + 1;
    const quoted = length > text.length || this.within === "string";
    const letters = kind === "word" ? text.replace(NO_LETTERS, "").toLowerCase() : "";
    const token = {
      kind,
      text,
      letters,
      quoted,
      gap,
      previous,
      leads,
      line,
      column,
      offset,
      piece,
      at,
    };
    this.at += length;
    this.gap = "";
    if (kind === "comment") this.onComment(token);
    else if (kind !== "quote") this.previous = { kind, text, letters, quoted };
    if (letters) this.leads = false;
    if (kind === "newline") {
      this.line++;
      this.lineStart = offset + length;
      this.leads = true;
      if (typeof this.within === "string") this.within = undefined;
    }
    return token;
  }

  private match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    return pattern.test(this.piece) ? this.piece.slice(this.at, pattern.lastIndex) : undefined;
  }
}
