// Cuts text into tokens as it arrives.

import { isNumber } from "./number.js";
import { readRun } from "./run.js";
import type { Token } from "./token.js";

/** No token is longer than this. Twice as much is held back, so that none is split. */
const LONGEST = 400;

/** Spaces of every kind, those of no width, and the Ctrl-Z that ends an old Windows file. */
const BLANK = "\\t\\v\\f\\p{Zs}\\u200b\\u2060\\ufeff\\x1a";
const BLANKS = new RegExp(`[${BLANK}]{1,${LONGEST}}`, "uy");
/** `3`, `stones`, `np.array`, `https://a` */
const BARE = new RegExp(`.(?:[^${BLANK}\\r\\n,;:=#"[\\](){}]|://){0,${LONGEST}}`, "suy");
/** `"3"`, `'Position (m)'` */
const QUOTED = new RegExp(
  `(["'])(?:(?!\\1)[^\\\\\\r\\n]|\\\\.){0,${LONGEST / 2}}\\1(?![\\w"'])`,
  "y",
);
/** A quoted cell that holds `[0` or `( -3` is not one cell, but text with a list in it. */
const HOLDS_LIST = /[[{(]\s*[+-]?\d/;
/** `# a`, `// a`, a Markdown fence, or the start of a block. */
const COMMENT = /#|\/[/*]|```/y;
const IN_LINE = new RegExp(`[^\\r\\n]{1,${LONGEST}}`, "y");
const IN_BLOCK = new RegExp(`(?:(?!\\*/)[^\\r\\n]){0,${LONGEST}}(?:\\*/)?`, "y");
/** What may stand between the numbers of a run: `, ` or `,\r\n  `. */
const PLAIN_GAP = /^[,; \t]{0,8}(?:\r\n?|\n)?[ \t]{0,16}$/;

const KINDS: Record<string, Token["kind"]> = {
  ",": "separator",
  ";": "separator",
  ":": "sign",
  "=": "sign",
  "[": "open",
  "{": "open",
  "(": "open",
  "]": "close",
  "}": "close",
  ")": "close",
};

export class Scanner {
  /** How many characters it has passed. */
  passed = 0;
  private text = "";
  /** The same as character codes, once a run needs them. */
  private codes: Uint16Array | undefined;
  private start = 0;
  private at = 0;
  private line = 1;
  /** The offset in `text` of the line's first character; negative if that was in an earlier piece. */
  private lineStart = 0;
  private gap = "";
  private previous: Token["kind"] = "newline";
  /** The pattern for the rest of a comment, while in one. */
  private comment: RegExp | undefined;
  private inString = false;
  /** Where the last number ended, and the text before each of the last two. */
  private numberEnd = -1;
  private between = "";
  private betweenBefore = "";

  push(piece: string): void {
    this.text = [this.text.slice(this.at), piece].join("");
    this.codes = undefined;
    this.lineStart -= this.at;
    this.numberEnd -= this.at;
    this.at = 0;
  }

  /** The line from the start of the last token, or as much of it as any rule looks at. */
  rest(): string {
    return this.match(IN_LINE, this.start) ?? "";
  }

  /** The next token, or undefined if more text is needed or, when `last`, at the end. */
  next(last: boolean): Token | undefined {
    const { text } = this;
    while (this.at < text.length - (last ? 0 : 2 * LONGEST + 8)) {
      const { at } = this;
      const char = text[at]!;
      if (char === "\n" || char === "\r") return this.newline();
      if (this.comment) return this.inComment(0);
      if (KINDS[char]) return this.take(KINDS[char], char);
      const digit = char >= "0" && char <= "9";
      const blanks = digit ? undefined : this.match(BLANKS, at);
      if (blanks === undefined) return digit ? this.cell(this.match(BARE, at)!) : this.other(char);
      this.gap = (this.gap + blanks).slice(0, 8);
      this.at += blanks.length;
    }
    return undefined;
  }

  /**
   * Call this after a number. If the last three were evenly set out, it adds to `stones` all that
   * follow in the same way, and returns the lines passed. This is where a long list is read.
   */
  run(stones: number[], most: number, ascending: boolean): number {
    const { text, between } = this;
    if (between !== this.betweenBefore || between === "" || !PLAIN_GAP.test(between)) return 0;
    if (!text.startsWith(between, this.at)) return 0;
    if (!this.codes) {
      this.codes = new Uint16Array(text.length);
      Buffer.from(this.codes.buffer).write(text, "utf16le");
    }
    const before = stones.length;
    const at = readRun(this.codes, this.at, between.length, stones, most, ascending);
    this.at = this.numberEnd = at;
    const lines = /[\r\n]/.test(between) ? stones.length - before : 0;
    if (lines > 0)
      this.lineStart = text.lastIndexOf(between.includes("\n") ? "\n" : "\r", at - 1) + 1;
    this.line += lines;
    return lines;
  }

  private other(char: string): Token {
    const { text, at } = this;
    // In `Stone #,0,1` it is part of a label.
    const label = this.previous === "word" && char === "#" && ",;\t".includes(text[at + 1] ?? " ");
    const opener = this.inString || label ? undefined : this.match(COMMENT, at);
    if (opener) {
      this.comment = opener === "/*" ? IN_BLOCK : IN_LINE;
      return this.inComment(opener === "/*" ? 2 : 0);
    }
    const quoted = this.inString ? undefined : this.match(QUOTED, at);
    if (quoted && !HOLDS_LIST.test(quoted))
      return this.cell(quoted.slice(1, -1).trim(), quoted.length);
    if (char !== '"') return this.cell(this.match(BARE, at)!);
    if (text[at - 1] === "\\") return this.cell(char);
    this.inString = !this.inString;
    return this.take("quote", char);
  }

  private cell(text: string, length = text.length): Token {
    if (length > LONGEST || !isNumber(text)) return this.take("word", text, length);
    this.betweenBefore = this.between;
    this.between = this.numberEnd < 0 ? "" : this.text.slice(this.numberEnd, this.at);
    this.numberEnd = this.at + length;
    return this.take("number", text, length);
  }

  private inComment(skip: number): Token {
    const text = this.match(this.comment!, this.at + skip)!;
    if (this.comment === IN_BLOCK && text.endsWith("*/")) this.comment = undefined;
    return this.take("comment", text, skip + text.length);
  }

  private newline(): Token {
    const token = this.take("newline", "\n", this.text.startsWith("\r\n", this.at) ? 2 : 1);
    this.line++;
    this.lineStart = this.at;
    this.inString = false;
    if (this.comment === IN_LINE) this.comment = undefined;
    return token;
  }

  private take(kind: Token["kind"], text: string, length = text.length): Token {
    const token = {
      kind,
      text,
      gap: this.gap,
      line: this.line,
      column: this.at - this.lineStart + 1,
    };
    this.start = this.at;
    this.at += length;
    this.passed += length;
    this.gap = "";
    this.previous = kind;
    return token;
  }

  private match(pattern: RegExp, at: number): string | undefined {
    pattern.lastIndex = at;
    return pattern.test(this.text) ? this.text.slice(at, pattern.lastIndex) : undefined;
  }
}
