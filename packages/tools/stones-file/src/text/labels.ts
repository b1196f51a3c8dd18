// Follows the labels in lines with lists, and has `choose` rule on each new one.
import type { Place } from "../error.js";
import { type Candidate, choose, isWanted, kindOf } from "../names.js";
import { namesIn } from "./forms.js";
import { LIST, type Line } from "./lists.js";

/** A line with no list is a label for those under it if it ends so. */
const LEADS_ON = /(?:[:=]|<-)[\s[{(*`]*$/;
const MOST_KEPT = 12;

export class Labels {
  private readonly field: string | undefined;
  /** The names on the line above, which a list with none of its own takes. */
  private above: string[] = [];
  /** One label of each sort that has been met. */
  private readonly met = new Map<string, Candidate>();

  constructor(field: string | undefined) {
    this.field = field;
  }

  /** Takes a line with no list. */
  pass({ text }: Line): void {
    this.above = LEADS_ON.test(text.slice(-40)) ? namesIn(text) : [];
  }

  namesOn({ text }: Line): string[] {
    const own = text === LIST ? [] : namesIn(text.slice(0, text.indexOf(LIST)));
    if (own.length > 0) this.above = [];
    return own.length > 0 ? own : this.above;
  }

  /** Whether the user has named other lists than those of these names. */
  excludes(names: string[]): boolean {
    return this.field !== undefined && !names.some((name) => isWanted(name, this.field));
  }

  /** Throws if this label and an earlier one leave it unclear which lists are rivers. */
  meet(names: string[], place: Place): void {
    const { field, met } = this;
    if (names.length === 0) return;
    const sort = field === undefined ? names.map(kindOf).filter(Boolean).join() : `${names}`;
    if (met.has(sort) || met.size === MOST_KEPT) return;
    met.set(sort, { names });
    if (field === undefined) choose([...met.values()], field, "may be rivers", place);
  }

  get all(): Candidate[] {
    return [...this.met.values()];
  }
}
