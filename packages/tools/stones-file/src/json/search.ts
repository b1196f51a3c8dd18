// Which parts of a JSON value are rivers.
import type { Stated } from "../block.js";
import { columnOfRows, MOST_NESTED, type Place, quote, ReadError, tooDeep } from "../error.js";
import { isNumber } from "../number.js";
import { bestOf, RANK, rankOf, type Vote } from "../text/answers.js";
import { hasList } from "./strings.js";

/** If a record has any of these, the first that holds a river is its only one. */
const RIVER_KEYS = ["stones", "positions", "river", "input"];
const ANSWERS = new Map([true, false].map((answer) => [`${answer}`, answer]));

type Members = Record<string, unknown>;

export interface Found {
  readonly place: Place;
  /** The stones; or records, with a stone to each; or a string, to be read as lines. */
  readonly holds: { cells: unknown[] } | { rows: unknown[] } | { text: string };
  /** True under one of `RIVER_KEYS`. */
  isNamed?: boolean;
  stated?: Stated;
}

export function search(value: unknown, place: Place, depth = 0): Found[] {
  if (typeof value === "string") return hasList(value) ? [{ place, holds: { text: value } }] : [];
  if (typeof value !== "object" || value === null) return [];
  if (depth === MOST_NESTED) throw tooDeep({ line: place.line });
  const found = Array.isArray(value)
    ? inList(value, place, depth + 1)
    : inRecord(value as Members, place, depth + 1);
  const [only] = found;
  if (only && found.length === 1 && only.place !== place)
    only.stated = answerIn(value, place.line) ?? only.stated;
  return found;
}

/** The place of an item or a member. */
export function within({ line, path = "" }: Place, step: number | string): Place {
  if (typeof step === "number") return { line, path: `${path}[${step}]` };
  if (!/^\w{1,40}$/.test(step)) return { line, path: `${path}[${quote(step)}]` };
  return { line, path: path ? `${path}.${step}` : step };
}

/** For a record that is a row of a table, the name of its member `position`. */
export function positionKey(value: unknown): string | undefined {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return undefined;
  const record = value as Members;
  const [key] = keysNamed(record, ["position"]);
  if (key === undefined || !isCell(record[key])) return undefined;
  const hasRiver = keysNamed(record, RIVER_KEYS).some((name) => Array.isArray(record[name]));
  return hasRiver ? undefined : key;
}

function inList(items: unknown[], place: Place, depth: number): Found[] {
  // Two numbers make it a list of numbers, so that a stray item is refused and not passed over.
  const first = items.findIndex(isCell);
  if (first >= 0 && (items.length === 1 || items.findLastIndex(isCell) > first))
    return [{ place, holds: { cells: items } }];
  if (items.some(positionKey)) return [{ place, holds: { rows: items } }];
  const isOneStone = (item: unknown) => Array.isArray(item) && item.length === 1 && isCell(item[0]);
  if (items.length > 1 && items.every(isOneStone)) throw columnOfRows(place);

  const hasOthers = items.some((item) => typeof item === "object" && item !== null);
  return items.flatMap((item, index) =>
    hasOthers && typeof item === "string" ? [] : search(item, within(place, index), depth),
  );
}

function inRecord(record: Members, place: Place, depth: number): Found[] {
  const named = keysNamed(record, RIVER_KEYS);
  if (named.length > 0) {
    const lists = named.filter((key) => typeof record[key] !== "string");
    for (const key of [...lists, ...named]) {
      const found = search(record[key], within(place, key), depth);
      for (const each of found) each.isNamed = true;
      if (found.length > 0) return found;
    }
    throw new ReadError(
      "this is not a list of numbers: write it as [0, 1, 3].",
      within(place, named[0]!),
    );
  }

  const keys = Object.keys(record);
  const members = keys.map((key) => ({
    key,
    found: search(record[key], within(place, key), depth),
  }));
  // A string may be any text, so strings count only where nothing else is a river.
  const holders = members.filter(({ found }) =>
    found.some((each) => each.isNamed || !("text" in each.holds)),
  );
  if (holders.length === 0) return members.flatMap(({ found }) => found);
  const all = holders.flatMap(({ found }) => found);
  const areAllLists =
    holders.length === keys.length && keys.every((key) => Array.isArray(record[key]));
  const isClear = all.some(({ isNamed }) => isNamed)
    ? all.every(({ isNamed }) => isNamed)
    : areAllLists;
  if (holders.length === 1 || isClear) return all;
  const names = holders.slice(0, 5).map(({ key }) => quote(key));
  throw new ReadError(
    `any of the members ${names.join(", ")} could be the river: name it "stones".`,
    place,
  );
}

/** A true or false in a list, or in a record's member such as `expected`. */
function answerIn(holder: object, line: number): Stated | undefined {
  const votes: Vote[] = [];
  for (const key in holder) {
    const member = (holder as Members)[key];
    const crossable =
      typeof member === "string" ? ANSWERS.get(member.trim().toLowerCase()) : member;
    if (typeof crossable !== "boolean") continue;
    const rank = Array.isArray(holder) ? RANK.beside : rankOf(key);
    if (rank !== undefined) votes.push({ crossable, rank, line });
  }
  return bestOf(votes);
}

/** The record's keys that are these names in any case, in the order of the names. */
function keysNamed(record: Members, names: string[]): string[] {
  const keys = Object.keys(record).filter((key) => names.includes(key.toLowerCase()));
  if (keys.length < 2) return keys;
  return keys.sort((a, b) => names.indexOf(a.toLowerCase()) - names.indexOf(b.toLowerCase()));
}

function isCell(item: unknown): boolean {
  return typeof item === "number" || (typeof item === "string" && isNumber(item));
}
