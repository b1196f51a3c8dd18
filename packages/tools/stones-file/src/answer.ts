import type { Token } from "./token.js";

/** The words and keys after which a true or false is a river's answer. */
export const INTRODUCES_ANSWER = ["expected", "output", "answer"];

/** A word without the marks around it: `**Output**` is "output". A leading `!` stays. */
export function lettersOf({ text }: Token): string {
  return text.replace(/\\n|[^a-z!]|(?<=.)!/gi, "").toLowerCase();
}

/** The answer that a token spells, if any. */
export function answerIn(token: Token) {
  const letters = lettersOf(token);
  if (letters !== "true" && letters !== "false") return undefined;
  return { crossable: letters === "true", line: token.line };
}
