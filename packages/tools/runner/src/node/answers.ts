// Keeps what a solution answers on one river, in a form that can be sent.
import { inspect } from "node:util";

/** Its first answer, and the first that differs from it. */
export class Heard {
  private readonly encoded: unknown[] = [];

  add(answer: unknown): void {
    const encoded = encode(answer);
    if (this.encoded.length < 2 && !this.encoded.includes(encoded)) this.encoded.push(encoded);
  }

  toReply(): object {
    const [answer, other = null] = this.encoded.map(decode);
    return this.encoded.length > 1 ? { answer, other } : { answer };
  }
}

/** A value that is the same for equal answers, and that a later call cannot change. */
function encode(answer: unknown): unknown {
  if (typeof answer === "boolean" || answer === undefined) return answer;
  const plain =
    Object(answer) === answer ? "crossable" in Object(answer) : typeof answer !== "bigint";
  return JSON.stringify(plain ? answer : inspect(answer).slice(0, 200));
}

function decode(answer: unknown): unknown {
  return typeof answer === "string" ? JSON.parse(answer) : answer;
}
