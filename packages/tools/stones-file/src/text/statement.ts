// A line, with those that go on from it: a call's arguments, a chained method, a record's members, or
// the true or false under a label. It is what "beside a river" means.
import { type Line, RANK, RIVER, undressed, type Vote, votesIn } from "./answers.js";

const OPENS_RECORD = /^\s*- +\w+:|\{\s*$/;
const MEMBER = /^\s+["']?\w+["']?\s*:/;
const ONLY_ANSWER = /^[^\p{L}\d\ue000]*(?:true|false)[^\p{L}\d\ue000]*$/iu;
const ASSIGNED = /([\w$]+)(?:\[\w*\]|\(\))?\s*(?::[^=]*)?(?:=(?!=)|\ue000)/;

export class Statement {
  private readonly lines: Line[] = [];
  private isRecord = false;
  private openCalls = 0;

  get text(): string {
    return this.lines.map(({ text }) => text).join("\n");
  }

  /** True for a comment that holds a list, which may be a river that was set aside. */
  get isSetAside(): boolean {
    return this.lines.some(({ text, remark }) => !text.trim() && /[[{]\s*-?\d+\s*,/.test(remark));
  }

  /** The variable that it sets. */
  get name(): string | undefined {
    return ASSIGNED.exec(this.text.slice(0, 200))?.[1];
  }

  goesOnWith({ text }: Line): boolean {
    const last = this.lines.at(-1)?.text;
    if (last === undefined) return true;
    if (this.openCalls > 0 && /[(,]$/.test(last.trimEnd())) return true;
    if (/^\s*\.[a-z]/i.test(text) || (this.isRecord && MEMBER.test(text))) return true;
    if (!ONLY_ANSWER.test(undressed(text)) || last.includes(RIVER)) return false;
    return /(?<!true|false)(?<=\p{L})[\s:=]*$/iu.test(undressed(last.slice(-200)));
  }

  add(line: Line): void {
    const { text } = line;
    this.lines.push(line);
    this.isRecord ||= OPENS_RECORD.test(text);
    this.openCalls += text.split("(").length - text.split(")").length;
  }

  /** The votes in its code, with their offsets in `text`; or else those in its comments. */
  votes(): (Vote & { at: number })[] {
    const { text, lines } = this;
    let [index, end] = [0, lines[0]?.text.length ?? 0];
    const own = votesIn(text).map((vote) => {
      while (vote.at > end) end += 1 + lines[++index]!.text.length;
      return { ...vote, line: lines[index]!.line };
    });
    // After a comparison, a comment may give either its value or the answer.
    if (own.length > 0 || /[=!]=|\bnot +[\w.]+\(|(?<!\w)![\w(]/.test(text)) return own;
    end = -1;
    return lines.flatMap(({ text, remark, line }) => {
      end += 1 + text.length;
      return remark ? votesIn(remark).map((vote) => ({ ...vote, line, at: end })) : [];
    });
  }

  /** Its votes on an earlier river. With no label, it must be only the answer, or must check one of `names`. */
  votesOnEarlier(names: ReadonlySet<string>): Vote[] {
    const { text } = this;
    const remarks = this.lines.map(({ remark }) => remark).join(" ");
    const isOnly = ONLY_ANSWER.test(undressed(text.trim() || remarks));
    const checks =
      this.uses(names) && (/assert|expect|should|==/i.test(text) || !/tru|fals/i.test(text));
    return this.votes().flatMap((vote) => {
      // `result = false` sets up a variable.
      if (vote.rank > RANK.beside) return vote.rank === 1 && text.includes("=") ? [] : vote;
      return isOnly || checks ? { ...vote, rank: RANK.later } : [];
    });
  }

  uses(names: ReadonlySet<string>): boolean {
    return names.size > 0 && this.text.split(/[^\w$]+/).some((word) => names.has(word));
  }
}
