// Which parts of a JSON value are rivers.
import type { Stated } from "../block.js";
import { columnOfRows, MOST_NESTED, type Place, quote, ReadError, tooDeep } from "../error.js";
import { type Candidate, choose, isPosition, isWanted, kindOf, whichOf } from "../names.js";
import { isNumber } from "../number.js";
import { answerAmong, RANK } from "../text/answers.js";
import { hasList } from "./strings.js";

type Members = Record<string, unknown>;

export interface Found {
  readonly place: Place;
  /** The stones; or records, with a stone to each; or a string, to be read as lines. */
  readonly holds: { cells: unknown[] } | { rows: unknown[] } | { text: string };
  /** The name that it was chosen by, if any. */
  name?: string;
  stated?: Stated;
}

/** A record's member. */
interface Holder extends Candidate {
  readonly found: Found[];
}

export class Search {
  private readonly field: string | undefined;

  constructor(field: string | undefined) {
    this.field = field;
  }

  in(value: unknown, place: Place, depth = 0): Found[] {
    if (typeof value === "string") return hasList(value) ? [{ place, holds: { text: value } }] : [];
    if (typeof value !== "object" || value === null) return [];
    if (depth === MOST_NESTED) throw tooDeep({ line: place.line });
    const isList = Array.isArray(value);
    const found = isList
      ? this.inList(value, place, depth + 1)
      : this.inRecord(value as Members, place, depth + 1);
    const [only] = found;
    if (only && found.length === 1 && only.place !== place) {
      const rankOfOthers = isList ? RANK.beside : undefined;
      only.stated = answerAmong(Object.entries(value), place.line, rankOfOthers) ?? only.stated;
    }
    return found;
  }

  /** For a record that is a row of a table, the name of the member that is its stone. */
  rowKey(value: unknown): string | undefined {
    if (!isRecord(value)) return undefined;
    const { field } = this;
    const isOfStone = (key: string) =>
      field === undefined ? isPosition(key) : isWanted(key, field);
    const keys = Object.keys(value);
    const own = keys.find((key) => isCell(value[key]) && isOfStone(key));
    if (own === undefined) return undefined;
    const hasRiver = keys.some((key) => Array.isArray(value[key]) && isWanted(key, field));
    return hasRiver ? undefined : own;
  }

  private inList(items: unknown[], place: Place, depth: number): Found[] {
    // Two numbers make it a list of numbers, so that a stray item is refused and not passed over.
    const first = items.findIndex(isCell);
    if (first >= 0 && (items.length === 1 || items.findLastIndex(isCell) > first))
      return [{ place, holds: { cells: items } }];
    const row = items.find((item) => this.rowKey(item));
    if (row) return [{ place, holds: { rows: items }, name: this.rowKey(row) }];
    const isOneStone = (item: unknown) =>
      Array.isArray(item) && item.length === 1 && isCell(item[0]);
    if (items.length > 1 && items.every(isOneStone)) throw columnOfRows(place);

    const hasOthers = items.some((item) => typeof item === "object" && item !== null);
    return items.flatMap((item, index) =>
      hasOthers && typeof item === "string" ? [] : this.in(item, within(place, index), depth),
    );
  }

  private inRecord(record: Members, place: Place, depth: number): Found[] {
    const keys = Object.keys(record);
    const named = keys.filter((key) => isWanted(key, this.field));
    const rivers = named.length > 0 ? this.underNames(record, named, place, depth) : [];
    if (rivers.length > 0) return rivers;

    const members = keys.map((key) => ({
      names: [key],
      found: this.in(record[key], within(place, key), depth),
    }));
    const deeper = members.map(({ found }) => found.filter(({ name }) => name !== undefined));
    if (deeper.some(({ length }) => length > 0)) return ofOneName(deeper, place);
    if (named.length > 0) {
      const why = "this is not a list of numbers: write it as [0, 1, 3].";
      const fault = new ReadError(why, within(place, named[0]!));
      throw this.field === undefined && keys.length > 1 ? fault.as("WHICH_NAME") : fault;
    }
    // With a field, those that lack it are refused later, unless a record around them has it.
    return this.field === undefined
      ? unnamed(record, members, place)
      : members.flatMap(({ found }) => found);
  }

  /** The rivers in the members that are `named`, if any of those holds one. */
  private underNames(record: Members, named: string[], place: Place, depth: number): Found[] {
    const holderOf = (key: string): Holder => {
      const found = this.in(indexed(record[key]) ?? record[key], within(place, key), depth);
      return { names: [key], found };
    };
    const isTable = named.some((key) => key.toLowerCase() === "stone" || indexed(record[key]));
    // Most records have one such member, and so nothing to choose.
    if (named.length === 1 && !isTable) return riversOf(holderOf(named[0]!));

    const holders = named.map(holderOf).filter(({ found }) => found.length > 0);
    // A string may be any text, so strings count only where nothing else is a river.
    const lists = holders.filter(({ names }) => typeof record[names[0]!] !== "string");
    const candidates = lists.length > 0 ? lists : holders;
    if (candidates.length === 0) return [];
    const all = isTable ? withColumns(record, candidates) : candidates;
    return choose(all, this.field, "passed over", place).flatMap(riversOf);
  }
}

/** The place of an item or a member. */
export function within({ line, path = "" }: Place, step: number | string): Place {
  if (typeof step === "number") return { line, path: `${path}[${step}]` };
  if (!/^\w{1,40}$/.test(step)) return { line, path: `${path}[${quote(step)}]` };
  return { line, path: path ? `${path}.${step}` : step };
}

/** What a member holds, marked as chosen by its name. */
function riversOf({ names, found }: Holder): Found[] {
  for (const river of found) river.name = names[0];
  return found;
}

/** A record with a list `stone`, or with pandas' columns, is a table. Then every list of numbers in it is a column. */
function withColumns(record: Members, named: Holder[]): Holder[] {
  return Object.keys(record).flatMap((key) => {
    const cells = indexed(record[key]) ?? record[key];
    const column = Array.isArray(cells) && cells.every(isCell) ? cells.map(Number) : undefined;
    const found = named.find(({ names }) => names[0] === key)?.found;
    return found || column ? [{ names: [key], column, found: found ?? [] }] : [];
  });
}

/** The cells of a column as pandas saves it: `{"0": 0, "1": 1, "2": 3}`. */
function indexed(value: unknown): unknown[] | undefined {
  if (!isRecord(value) || !Object.keys(value).every((key) => /^\d+$/.test(key))) return undefined;
  return Object.values(value);
}

/** Names in different members, such as a level's `stones` and a player's `position`, have no order of preference. */
function ofOneName(members: Found[][], place: Place): Found[] {
  const names = members.flatMap(([first]) => first?.name ?? []);
  const kinds = new Map(names.map((name) => [kindOf(name), { names: [name] }]));
  if (kinds.size > 1) throw whichOf([...kinds.values()], place);
  return members.flat();
}

/** Where no name says which: the one member that holds numbers, or every member if all are lists. */
function unnamed(record: Members, members: Holder[], place: Place): Found[] {
  const holders = members.filter(({ found }) => found.some(({ holds }) => !("text" in holds)));
  if (holders.length === 0) return members.flatMap(({ found }) => found);
  if (Array.isArray(record.columns))
    throw new ReadError(
      "this is a table whose names stand apart from its rows: save it as CSV, or as records.",
      place,
    );
  const areAllLists =
    holders.length === members.length && Object.values(record).every(Array.isArray);
  if (holders.length > 1 && !areAllLists) throw whichOf(holders, place);
  return holders.flatMap(({ found }) => found);
}

function isRecord(value: unknown): value is Members {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isCell(item: unknown): boolean {
  return typeof item === "number" || (typeof item === "string" && isNumber(item));
}
