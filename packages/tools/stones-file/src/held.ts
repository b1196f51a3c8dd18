// What has been found waits here until its records close, since a `stones` key may yet overrule it.
import { agreed, type Vote } from "./answers/votes.js";
import { ReadError } from "./error.js";
import type { Found } from "./pair.js";
import type { Passed, Report } from "./report.js";
import type { Token } from "./token.js";

/** No list waits for more characters than this, so memory stays flat. */
const LONGEST_WAIT = 65_536;

type Key = Token["previous"];

/** Braces with keys, such as a JSON object. */
export interface Members {
  key: Key;
  /** Its `stones` key, or else the key of a member that has one further in. */
  stones?: Key;
  rivers: number;
  /** The key that its last river was under. */
  riverKey?: Key;
  readonly votes: Vote[];
  closed?: boolean;
}

export interface Find {
  readonly what: Found | ReadError | Passed;
  /** Where it ends. */
  readonly offset: number;
  /** The records that it is in, the innermost first, each with its key there. */
  readonly records: (readonly [Members, Key])[];
  readonly votes: Vote[];
}

export const isStones = (key?: Key) => key?.text.toLowerCase() === "stones";

/** The key of the member that has the stones, if the find is in another. */
export function overruling({ records }: Find): Key | undefined {
  const [members, key] = records.find(([{ stones }]) => stones) ?? [];
  return members?.stones === key ? undefined : members?.stones;
}

export class Held {
  readonly finds: Find[] = [];
  /** The last river, which waits for its answer until the next is known. */
  private river: Find | undefined;

  /** The rivers that are settled once the text has come to `offset`. */
  *release(offset: number, report: Report): Generator<Found> {
    for (let find = this.finds[0]; find; find = this.finds[0]) {
      const { what, records } = find;
      if (offset < find.offset + LONGEST_WAIT && !records.every(([{ closed }]) => closed)) return;
      this.finds.shift();
      const winner = overruling(find);
      if (isStones(winner)) continue;
      if ("numbers" in what) report.passed.add(what);
      else if (winner) report.passed.add({ line: what.line, numbers: 2, what: "another member" });
      else {
        for (const [record, key] of records) {
          // One of them may be a route, or anything else.
          if (record.riverKey && record.riverKey !== key) report.announce();
          record.riverKey = key;
          record.rivers++;
        }
        yield* this.flush();
        if (what instanceof ReadError) throw what;
        this.river = find;
      }
    }
  }

  *flush(): Generator<Found> {
    if (!this.river) return;
    const { what, records, votes } = this.river;
    const [own] = records.find(([{ rivers, votes }]) => rivers === 1 && votes.length > 0) ?? [];
    this.river = undefined;
    yield { ...(what as Found), stated: agreed(own?.votes ?? votes) };
  }
}
