import { TooLargeError } from "./error.js";
import { hiddenIn, Lines } from "./report.js";
import type { Token } from "./token.js";

/** `# `, `// ` or ` * `, at the start of a comment. */
const MARKS = /^(?:\s*(?:#+|\/[/*]+|\*+|```))+/;
const MOST = 2 ** 22;

/** The comments, which are read only if nothing else has a stone, and otherwise passed over. */
export class Comments {
  readonly passed = new Lines();
  /** From the first that may hold a list, with every character in its place; until there is too much. */
  private readonly pieces: string[] = [];
  private length = 0;
  private end = { line: 1, column: 1 };

  add(token: Token): void {
    const { text, line, column } = token;
    const hidden = hiddenIn(token);
    if (hidden) this.passed.add(hidden);
    if (this.length > MOST || (this.length === 0 && !hidden)) return;
    const indent = " ".repeat(column - (line > this.end.line ? 1 : this.end.column));
    const unmarked = text.replace(MARKS, (marks) => " ".repeat(marks.length));
    // Joining makes a copy, so that the text around the comment is not kept alive.
    const piece = ["\n".repeat(line - this.end.line), indent, unmarked].join("");
    this.pieces.push(piece);
    this.end = { line, column: column + text.length };
    this.length += piece.length;
  }

  /** True if one of them may hold a list of several stones. */
  get holdLists(): boolean {
    return (this.passed.few[0]?.numbers ?? 0) > 1;
  }

  text(): string {
    if (this.length <= MOST) return this.pieces.join("");
    throw new TooLargeError(`its lists are all in comments, past the limit of ${MOST} characters.`);
  }
}
