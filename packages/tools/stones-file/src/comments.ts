import type { Token } from "./token.js";

/** `# `, `// ` or ` * `, at the start of a comment. */
const MARKS = /^(?:\s*(?:#+|\/\/+|\*+|```))+/;

/** The text of the comments, from the first with a bracket, with every character in its place. */
export class Comments {
  text = "";
  private line = 1;
  private column = 1;

  add({ text, line, column }: Token): void {
    if (this.text === "" && !/[[{(]/.test(text)) return;
    const indent = column - (line > this.line ? 1 : this.column);
    this.text +=
      "\n".repeat(line - this.line) +
      " ".repeat(indent) +
      text.replace(MARKS, (marks) => " ".repeat(marks.length));
    this.line = line;
    this.column = column + text.length;
  }
}
