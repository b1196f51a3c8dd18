// The bracketed lists that have been found, held back until it is known which of them are rivers.
import { ReadError } from "./error.js";
import type { Context, Listing } from "./list.js";

/** No list is held back for more characters than this, so memory stays flat. */
export const PATIENCE = 65_536;

/**
 * Where a list stands: `plain` at the start of a line or after `=` or `:`, `title` after a word and
 * a space, and `code` anywhere else, such as in a call.
 */
export type Form = "plain" | "title" | "code";

/** What is known of a record, such as a JSON object. */
export interface Members {
  key: string;
  wantsStones?: boolean;
  hasStones?: boolean;
  stated?: Listing["stated"];
  closed?: boolean;
}

export interface Find {
  /** A bad list is an error only if it turns out to be a river. */
  readonly what: Listing | ReadError;
  readonly form: Form;
  /** The records that it is in, the outermost first. */
  readonly records: Members[];
  readonly underStones: boolean;
}

export class Finds {
  /** True once it is certain that the lists are the rivers, and there is no bare list. */
  certain = false;
  /** What was passed over that could have been stones. Only the first few are kept. */
  readonly skipped: string[] = [];
  private readonly context: Context;
  private onlyTitles = true;
  private held: (Find & { readonly passed: number })[] = [];

  constructor(context: Context) {
    this.context = context;
  }

  get any(): boolean {
    return this.certain || this.held.length > 0;
  }

  add(find: Find): void {
    const { what, form, records, underStones } = find;
    if (underStones) for (const record of records) record.hasStones = true;
    if (isOtherMember(find)) return;
    if (underStones) this.held = this.held.filter((earlier) => !isOtherMember(earlier));
    if (!this.certain && form !== "title" && this.onlyTitles) this.dropTitles();
    this.certain ||= form === "plain";
    if (!(what instanceof ReadError))
      what.stated = records.findLast(({ stated }) => stated)?.stated;
    this.held.push({ ...find, passed: this.context.scanner.passed });
    this.release(false);
  }

  /** An answer is the last river's, unless it stands in a record that the river is not in. */
  state(stated: Listing["stated"], record: Members | undefined): void {
    const last = this.held.at(-1);
    if (record) record.stated = stated;
    if (!last || last.what instanceof ReadError || (record && !last.records.includes(record)))
      return;
    last.what.stated ??= stated;
  }

  skip(what: string): void {
    if (this.skipped.length < 4) this.skipped.push(what);
  }

  /** Hands on each river whose standing is settled, or `all` of them. The last awaits its answer. */
  release(all: boolean): void {
    const { held, context } = this;
    while (held.length > 0) {
      const { what, records, underStones, passed } = held[0]!;
      const settled = this.certain && (underStones || records.every(({ closed }) => closed));
      if (!all && !settled && context.scanner.passed < passed + PATIENCE) return;
      this.certain = true;
      if (what instanceof ReadError) throw what;
      if (!all && held.length === 1) return;
      held.shift();
      context.emit(what);
    }
  }

  /** Brackets that stand like a title's, before the first list that does not, are one. */
  private dropTitles(): void {
    this.onlyTitles = false;
    this.held = this.held.filter(({ what, form }) => {
      if (form !== "title" || (!(what instanceof ReadError) && what.stated)) return true;
      this.skip(
        what instanceof ReadError
          ? "the brackets in a title"
          : `the brackets in the title on line ${what.line}`,
      );
      return false;
    });
  }
}

function isOtherMember({ records, underStones }: Find): boolean {
  return !underStones && records.some(({ hasStones }) => hasStones);
}
