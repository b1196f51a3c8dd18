// A statement with one list, one truth word and no negation states that answer. The word may be an
// argument, part of an assertion's name, or in a comment at the end.
import { beforeOf, restOf, startsWith, type Token } from "../token.js";
import { cast, DENIAL, QUALIFIED, RANK, type Vote, voteIn } from "./votes.js";

/** `assertTrue`, `EXPECT_FALSE`, `.toBeTruthy`, `.to.be.false` */
const ASSERTION =
  /(?:assert|expect|require|check|should|be|is)[_.]?(?:(true|truthy)|false|falsy)$/i;
/** From a word on: `!f(`, `a != b`, `not f(`. */
const NEGATION = /![\w(=!]|! +[\w.]{1,99}\(|[\w.]{0,99}(?:!=|~=|≠|<>)|not(?:\(| +[\w.]{0,99}\()/y;
/** `.not.toBe`, `assertNotEquals`, `EXPECT_NE`, `refute` */
const NEGATED_NAME = /(?:[._]|assert|should|is)(?:not|ne(?![a-z]))|^refute|^not[._]?(?:equal|to)/i;
/** From a token on: after these, a statement is about something other than the river's answer. */
const OPERATOR = /==|[<>]=?\s|&&|\|\||(?:and|or)\s/y;
const ASSIGNMENT = /:?=[^=>]/y;
const CONDITION = /^(?:if|elif|while|unless)$/;
/** What may come between a list and its truth word. */
const LINK = /^(?:is|be|shouldbe|returns?|gives)$/;
const TRUTH_WORD = /\b(?:true|false)\b/gi;
/** After a line's end: the next line goes on with a matcher or a comparison. */
const GOES_ON = /^\s*(?:\.\p{L}|[=!]=[^=\n]|[=!]== \w)/u;

export class Statement {
  lists = 0;
  /** The variable that it sets, and whether it uses one of those that hold the last river. */
  assigns: string | undefined;
  mentionsRiver = false;
  /** True after `);`, where only a comment can still belong to it. */
  isClosed = false;
  isNegated = false;
  private readonly variables: ReadonlySet<string>;
  /** Its truth words, and the last of them if it stands where an answer can. */
  private readonly truths: Vote[] = [];
  private candidate: (Vote & { readonly inName: boolean }) | undefined;
  private comment: Token | undefined;
  private isCondition = false;
  private hasOperator = false;
  private assertsFalse = false;

  constructor(variables: ReadonlySet<string>) {
    this.variables = variables;
  }

  /** Takes a token outside a list. A truth word that is `denied` counts, but is no answer. */
  add(token: Token, denied: boolean): void {
    const { kind, text, previous, gap, quoted } = token;
    if (kind === "comment") this.comment ??= previous.kind === "newline" ? undefined : token;
    if (text === ";" && previous.text === ")") this.isClosed = true;
    if (kind !== "word" && kind !== "sign") return;
    // A string is a message, unless it is the answer itself.
    if (this.addTruth(token, denied) || quoted) return;
    if (startsWith(token, OPERATOR) && (kind === "sign" || (gap && previous.kind !== "newline")))
      this.hasOperator = true;
    if (kind === "sign") {
      if (startsWith(token, ASSIGNMENT) && previous.kind === "word") this.assigns ??= previous.text;
      return;
    }
    this.isNegated ||=
      startsWith(token, NEGATION) ||
      NEGATED_NAME.test(text) ||
      (text === "not" && previous.text === "assert");
    this.isCondition ||= CONDITION.test(text);
    this.mentionsRiver ||= this.lists === 0 && this.variables.has(text.replace(/^[&*]|\..*/g, ""));
  }

  /** Whether it goes on after this line's end. In a call it does, until it has a list and a truth word. */
  goesOn({ piece, at }: Token, inCall: boolean): boolean {
    if (inCall && (this.lists === 0 || this.truths.length === 0)) return true;
    return this.lists > 0 && GOES_ON.test(piece.slice(at, at + 200));
  }

  /** What it says of its one list, or of the variable that it mentions. */
  answer(): Vote | undefined {
    const { truths, candidate, comment, hasOperator } = this;
    if (this.isNegated || this.isCondition || truths.length > 1) return undefined;
    if (truths.length === 1) return candidate?.inName && hasOperator ? undefined : candidate;
    return comment && !hasOperator ? voteInComment(comment) : undefined;
  }

  /** True if one of its words cannot be taken as it stands, though it seemed to be an answer. */
  takesBack({ rank }: Vote): boolean {
    if (rank >= RANK.output) return false;
    const differ =
      this.lists === 1 && new Set(this.truths.map(({ crossable }) => crossable)).size > 1;
    return this.isNegated || this.isCondition || this.assertsFalse || differ;
  }

  /** Returns true if the token has a truth word. One that a name is set to, as in `quiet=True`, is left out. */
  private addTruth(token: Token, denied: boolean): boolean {
    const { text, line, previous, quoted } = token;
    const plain = voteIn(token, RANK.beside);
    const named = plain || quoted || NEGATED_NAME.test(text) ? null : ASSERTION.exec(text);
    const vote = plain ?? (named && { crossable: named[1] !== undefined, line, rank: RANK.beside });
    if (!vote) return false;
    if (plain && previous.kind === "sign" && !/==\s*$/.test(beforeOf(token))) return true;
    const afterProse = previous.kind === "word" && !LINK.test(previous.letters);
    const inProse =
      plain && (afterProse || /^\S+[ \t]+\p{L}/u.test(restOf(token).replace(/[,)].*/, "")));
    this.assertsFalse ||= Boolean(named) && !vote.crossable;
    // `assertTrue(f(x) == false)` says what its comparison says.
    if (plain && this.hasOperator && this.candidate?.inName && this.candidate.crossable)
      this.truths.pop();
    cast(this.truths, vote);
    this.candidate = inProse || denied ? undefined : { ...vote, inName: Boolean(named) };
    return true;
  }
}

function voteInComment({ text, line }: Token): Vote | undefined {
  const [word, another] = text.matchAll(TRUTH_WORD);
  if (!word || another) return undefined;
  const before = text.slice(0, word.index);
  const isDenied = DENIAL.test(before) || /!=?\s*$|\b(?:if|when|unless)\b/i.test(before);
  if (isDenied || QUALIFIED.test(text.slice(word.index))) return undefined;
  return { crossable: word[0].toLowerCase() === "true", line, rank: RANK.beside };
}
