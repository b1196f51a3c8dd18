// Finds the answers that a text states. There are two ways to state one: in the statement that has
// the list, or as a true or false that stands alone or under a label, between two lists.
import { restOf, type Token } from "../token.js";
import { follow, type Layout, ownerOf } from "./owner.js";
import { Statement } from "./statement.js";
import { cast, DENIAL, QUALIFIED, RANK, rankOf, type Vote, voteIn } from "./votes.js";

/** What the innermost brackets around a token are. */
export type Setting = "text" | "call" | "subscript" | "record";

/** From a true or false on: a word follows, that is no label as in `true Input: …`, and no reason. */
const STARTS_SENTENCE = /^[\w"'*`]+[ \t]+(?!because|since)\p{L}(?!\S*\s*[:=])/u;
/** A statement that uses these many variables on the way from a list is too far from it. */
const MOST_VARIABLES = 4;

export class Answers {
  /** The last list's votes, and the line on which it ended. */
  private last: { readonly votes: Vote[]; readonly line: number } | undefined;
  /** The variables that were set from it. */
  private readonly variables = new Set<string>();
  private statement = new Statement(this.variables);
  /** The votes since then, whose owner the next list decides. */
  private readonly since: (Vote & { layout: Layout; statement: Statement })[] = [];
  private readonly layout: Layout = { item: 0, indented: 0, blank: 0 };
  private answersFirst = false;
  /** The rank that a true or false would have here. */
  private due = RANK.beside;
  /** True from a word such as `your` to the end of its phrase. */
  private denied = false;

  /** Takes any token outside a list, and says if it is part of an answer. */
  add(token: Token, setting: Setting = "text"): boolean {
    const { kind } = token;
    follow(this.layout, token);
    const isOver =
      kind === "newline"
        ? !this.statement.goesOn(token, setting === "call")
        : this.statement.isClosed && kind !== "comment";
    if (isOver) this.endStatement();
    if (kind === "newline" || kind === "separator") this.denied = false;
    if (setting !== "record" || kind === "comment") this.statement.add(token, this.denied);
    return kind === "word" && this.addWord(token, setting);
  }

  /** Takes a list that runs from `line` to `end`. Its answers will be put in `votes`. */
  list(votes: Vote[], line: number, end = line): void {
    this.statement.lists++;
    this.share(votes, line);
    this.answersFirst ||= !this.last && votes.length > 0;
    this.last = { votes, line: end };
    this.due = RANK.beside;
    this.denied = false;
  }

  end(): void {
    this.endStatement();
    this.share(undefined, Infinity);
  }

  private addWord(token: Token, setting: Setting): boolean {
    const { previous, text } = token;
    const { statement, due } = this;
    const afterWord = previous.kind === "word" && previous.letters !== "";
    const denied = this.denied || statement.isNegated;
    const vote = voteIn(token, due);
    const rank = rankOf(token);
    const isCell = !afterWord && previous.kind !== "sign" && setting === "text";
    if (vote && (due > RANK.cell || isCell) && !this.isProse(token)) {
      if (!denied) cast(this.since, { ...vote, layout: { ...this.layout }, statement });
      this.due = Math.min(due, RANK.beside);
      this.denied = false;
    } else if (rank && (!afterWord || due > RANK.cell || /^[\p{L}_*]+[:=]/u.test(restOf(token)))) {
      this.due = denied ? RANK.cell : Math.max(due, rank);
    } else if (token.letters) {
      this.due = RANK.cell;
      this.denied ||= !token.quoted && DENIAL.test(text);
    }
    return Boolean(vote || rank);
  }

  /** A remark may follow an answer that has a label, or that comes straight after its list. */
  private isProse(token: Token): boolean {
    const linesOn = token.line - (this.last?.line ?? -Infinity);
    // With a capital, a word that begins the next line is likelier to begin a sentence.
    const isNext = linesOn === 0 || (linesOn === 1 && /^[tf]/.test(token.text));
    const isPlain = this.due > RANK.beside || (this.due === RANK.beside && isNext);
    return (isPlain ? QUALIFIED : STARTS_SENTENCE).test(restOf(token));
  }

  /** A statement with no list speaks of the last one if it uses a variable that was set from that. */
  private endStatement(): void {
    const { statement, variables } = this;
    const { lists, mentionsRiver, assigns } = statement;
    const isOfLast = lists === 1 || (lists === 0 && mentionsRiver);
    const answer = isOfLast && statement.answer();
    if (answer) cast(this.last?.votes, answer);
    if (lists > 0) variables.clear();
    if (isOfLast && variables.size < MOST_VARIABLES) variables.add(assigns ?? "result");
    this.statement = new Statement(variables);
  }

  private share(next: Vote[] | undefined, nextLine: number): void {
    const { last, layout, answersFirst } = this;
    const owners = { last: last?.votes, next, nobody: undefined };
    for (const vote of this.since.splice(0)) {
      if (vote.statement.takesBack(vote)) continue;
      cast(owners[ownerOf(vote, { lastLine: last?.line, nextLine, layout, answersFirst })], vote);
    }
  }
}
