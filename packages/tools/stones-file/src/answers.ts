// Stated answers. Each true or false that stands as one is a vote for a river. One that could be
// another river's is dropped, and a river whose votes differ has no answer.
import type { Listing } from "./list.js";
import { lettersOf, restOf, type Token } from "./token.js";

export type Vote = NonNullable<Listing["stated"]> & { readonly rank: number };

/** So many votes are a column of their own. */
const MOST_VOTES = 8;
/** `!=`, `assertNotEquals`, `Your output`: nothing on such a line is a stated answer. */
const DENIES = /^!|≠|<>|^(not|wrong|your|actual|got)\b|(?<=assert_?)(not|false)/i;
/** In `true if it can`, the word is prose. In `true Input: …` it is not. */
const IN_PROSE = /^[\w"'*`]+[ \t]+\p{L}(?!\S*\s*[:=])/u;

/** How well a word or key announces an answer: `Expected` outranks `Output`, and 0 is not at all. */
export function rankOf(token: Pick<Token, "text">): number {
  const letters = lettersOf(token);
  if (/^expected(output|answer|result|value)?$/.test(letters)) return 3;
  return letters === "output" || letters === "answer" ? 2 : 0;
}

export function voteIn(token: Token, rank: number): Vote | undefined {
  const letters = lettersOf(token);
  if ((letters !== "true" && letters !== "false") || token.text.startsWith("!")) return undefined;
  return { crossable: letters === "true", line: token.line, rank };
}

export function agreed(votes: Vote[]): Listing["stated"] {
  const best = votes.filter(({ rank }) => votes.every((other) => other.rank <= rank));
  const agree = best.every(({ crossable }) => crossable === best[0]!.crossable);
  if (!best[0] || !agree || votes.length === MOST_VOTES) return undefined;
  return { crossable: best[0].crossable, line: best[0].line };
}

export function cast(votes: Vote[] | undefined, vote: Vote): void {
  if (votes && votes.length < MOST_VOTES) votes.push(vote);
}

/** Gives the votes in running text to their rivers. */
export class Answers {
  /** The last river's votes, and the line on which it ended. */
  private last: Vote[] | undefined;
  private lastLine = 0;
  /** The votes since then. One of rank 0 is a mere cell, which counts only on a river's own line. */
  private readonly since: (Vote & { item: number; blank: number })[] = [];
  /** The rank that a true or false would have here. */
  private due = 1;
  /** True if the file has its answers before its rivers. */
  private before = false;
  /** The last lines that began an item with `- `, were indented, were blank, and denied something. */
  private item = 0;
  private indented = 0;
  private blank = 0;
  private denied = 0;

  /** Takes any token outside a list, and says if it is part of an answer. No cell stands `inCode`. */
  add(token: Token, inCode = false): boolean {
    const { kind, text, line, previous } = token;
    const starts = previous.kind === "newline";
    if (kind === "newline" && starts) this.blank = line;
    if (starts && token.gap) this.indented = line;
    if (kind !== "word") return false;
    if (starts && text === "-") this.item = line;
    if (DENIES.test(text)) this.denied = line;
    const afterWord = previous.kind === "word" && lettersOf(previous) !== "";
    const vote = voteIn(token, this.due);
    const rank = rankOf(token);
    if (
      vote &&
      (this.due || !(afterWord || inCode || previous.kind === "sign")) &&
      !IN_PROSE.test(restOf(token))
    ) {
      if (line !== this.denied)
        cast(this.since, Object.assign(vote, { item: this.item, blank: this.blank }));
      this.due = Math.min(this.due, 1);
    } else if (rank && (!afterWord || this.due > 0 || /^[\w*]+[:=]/.test(restOf(token)))) {
      this.due = line === this.denied ? 0 : Math.max(this.due, rank);
    } else if (lettersOf(token)) this.due = 0;
    return Boolean(vote || rank);
  }

  /** Takes a list that runs from `line` to `end`, or the end of the text if there are no `votes`. */
  list(votes: Vote[] | undefined, line: number, end = line): void {
    const { last, lastLine, item, blank } = this;
    const ownerOf = (vote: Answers["since"][number]) => {
      const [inNewItem, itemFollows] = [vote.item > lastLine, item > vote.line];
      if (vote.line === line && (this.before || lastLine < line)) return votes;
      if (vote.line === lastLine) return last;
      if (vote.rank === 0) return undefined;
      if (itemFollows) return !inNewItem || vote.item === vote.line ? last : undefined;
      if (this.before || (last ? inNewItem && this.indented === line : blank < vote.line))
        return votes;
      return vote.blank > lastLine && vote.line === line - 1 ? undefined : last;
    };
    for (const vote of this.since.splice(0)) cast(ownerOf(vote), vote);
    this.before ||= !last && Boolean(votes?.length);
    [this.last, this.lastLine, this.due] = [votes, end, 1];
  }
}
