// Cuts text into tokens as it arrives, and keeps track of the line and column.
import type { Place } from "./error.js";
import { COMMENT } from "./preamble.js";

export type Token = "newline" | "space" | "separator" | "bracket" | "cell";

/** No token but a comment is longer than this. Twice as much is held back, so none is split. */
export const LONGEST_TOKEN = 400;

/** Spaces of every kind, those of no width, and the Ctrl-Z that ends an old Windows file. */
const BLANK = "\\t\\v\\f\\p{Zs}\\u200b\\u2060\\ufeff\\x1a";
const SPACE = new RegExp(`[${BLANK}]{1,${LONGEST_TOKEN}}`, "uy");
const QUOTED = `(["'])[^"'\\r\\n]{0,${LONGEST_TOKEN - 2}}\\1(?!["'\\w])`;
const BARE = `.[^${BLANK}\\r\\n,;#[\\](){}]{0,${LONGEST_TOKEN - 1}}`;
const CELL = new RegExp(`${QUOTED}|${BARE}`, "suy");
/** The usual cell, which needs no Unicode classes. */
const DIGITS = /\d{1,16}(?=[,\r\n ])/y;
const AT_COMMENT = new RegExp(COMMENT, "y");

export class Scanner {
  /** The text of the token that `next` returned. */
  token = "";
  private text = "";
  private start = 0;
  private at = 0;
  private line = 1;
  /** The offset in `text` of the line's first character; negative if that was in an earlier piece. */
  private lineStart = 0;

  get place(): Place {
    return { line: this.line, column: this.start - this.lineStart + 1 };
  }

  push(piece: string): void {
    this.text = this.text.slice(this.at) + piece;
    this.lineStart -= this.at;
    this.at = 0;
  }

  /** Passes over the first `length` characters of the input. */
  skip(length: number): void {
    for (const { 0: end, index } of this.text.slice(0, length).matchAll(/\r\n?|\n/g)) {
      this.line++;
      this.lineStart = index + end.length;
    }
    this.at = length;
  }

  /** What a sticky pattern matches from the start of the current token. */
  peek(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.start;
    return pattern.test(this.text) ? this.text.slice(this.start, pattern.lastIndex) : undefined;
  }

  /** The kind of the next token, or undefined if more text is needed or, when `last`, at the end. */
  next(last: boolean): Token | undefined {
    const { text, at } = this;
    if (at >= text.length - (last ? 0 : 2 * LONGEST_TOKEN)) return undefined;
    this.start = at;
    const char = text[at]!;
    if (char === "\n" || char === "\r") {
      this.line++;
      this.lineStart = this.at = at + (text.startsWith("\r\n", at) ? 2 : 1);
      return "newline";
    }
    if (char === "," || char === ";") return this.take("separator", char);
    if (char >= "0" && char <= "9") return this.take("cell", this.peek(DIGITS) ?? this.peek(CELL)!);
    if ("[](){}".includes(char)) return this.take("bracket", char);

    const blank = this.peek(SPACE) ?? this.peek(AT_COMMENT);
    if (blank === undefined) return this.take("cell", this.peek(CELL)!);
    if (last || at + blank.length < text.length) return this.take("space", blank);
    // A comment runs past the text so far. Keep only the fact that it is one.
    this.text = `${text.slice(0, at)}# `;
    return undefined;
  }

  private take(kind: Token, token: string): Token {
    this.token = token;
    this.at += token.length;
    return kind;
  }
}
