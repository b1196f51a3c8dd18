// Gives each river its answer. A river is complete once the next one, or the end, has come.
import { bestOf, type Line, RIVER, type Vote } from "./answers.js";
import { type Found, RIVER_KEYS } from "./found.js";
import { Statement } from "./statement.js";

/** If an answer stands within this many lines above the first river, all stand above theirs. */
const JUST_ABOVE = 2;

export class Pairing {
  private statement = new Statement();
  private rivers: Found[] = [];
  /** The river that waits for its answer, the statement that it stood in, and the variables that hold it. */
  private open?: { readonly river: Found; readonly source: Statement; names?: Set<string> };
  /** Those on the open river or, where answers lead, on the next. */
  private votes: Vote[] = [];
  private answersLead: boolean | undefined;
  private complete: Found[] = [];

  get isAfterBareList(): boolean {
    return this.statement.text === RIVER;
  }

  /** Returns the rivers that are now complete. */
  add(line: Line, rivers: readonly Found[]): Found[] {
    if (!this.statement.goesOnWith(line)) this.endStatement();
    this.statement.add(line);
    for (const river of rivers) this.rivers.push(river);
    return this.complete.splice(0);
  }

  end(): Found[] {
    this.endStatement();
    this.close();
    return this.complete.splice(0);
  }

  private endStatement(): void {
    const { statement, rivers } = this;
    this.statement = new Statement();
    this.rivers = [];
    if (rivers.length > 0) this.pair(statement, rivers);
    else if (statement.isSetAside) this.close();
    else this.listen(statement);
  }

  private pair(source: Statement, all: Found[]): void {
    const own = source.votes();
    const rivers = withoutOtherMembers(all);
    const [river] = rivers as [Found];
    this.answersLead ??=
      own.length === 0 && this.votes.some(({ line }) => line >= river.line - JUST_ABOVE);
    const above = this.answersLead ? this.votes : [];
    this.close();
    if (rivers.length > 1) {
      if (rivers === all && alternate(source.text, own))
        for (const [at, each] of rivers.entries()) each.stated = bestOf([own[at]!]);
      this.complete = this.complete.concat(rivers);
      return;
    }
    this.open = { river, source };
    this.votes = above.concat(own);
    if (this.answersLead) this.close();
  }

  private listen(statement: Statement): void {
    const { open } = this;
    if (open) open.names ??= new Set([open.source.name ?? []].flat());
    const names = open?.names ?? new Set<string>();
    for (const vote of statement.votesOnEarlier(names)) this.votes.push(vote);
    if (statement.uses(names) && statement.name) names.add(statement.name);
  }

  private close(): void {
    if (this.open) {
      this.open.river.stated = bestOf(this.votes);
      this.complete.push(this.open.river);
    }
    this.open = undefined;
    this.votes = [];
  }
}

/** Beside `stones: [...]`, a list with another name is no river. */
function withoutOtherMembers(rivers: Found[]): Found[] {
  if (rivers.length === 1) return rivers;
  const name = RIVER_KEYS.find((name) => rivers.some(({ key }) => key === name));
  const isOther = ({ key }: Found) => key !== undefined && !key.startsWith(name!);
  return name && rivers.some(isOther) ? rivers.filter((river) => !isOther(river)) : rivers;
}

/** True if rivers and votes take turns, and there are as many of each. */
function alternate(text: string, votes: { at: number }[]): boolean {
  const offsets = [...text.matchAll(new RegExp(RIVER, "g"))].map(({ index }) => index);
  const takeTurns = (first: number[], second: number[]) =>
    first.every((at, turn) => at < second[turn]! && second[turn]! < (first[turn + 1] ?? Infinity));
  const others = votes.map(({ at }) => at);
  return (
    others.length === offsets.length && (takeTurns(offsets, others) || takeTurns(others, offsets))
  );
}
