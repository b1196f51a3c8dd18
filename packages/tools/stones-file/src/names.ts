// Which of a text's lists or columns are rivers, by their names. A format only finds the candidates.
import { ambiguous, type Place, quote, ReadError } from "./error.js";

/** The names for stones. The first two come before the others, in that order. */
const KINDS = ["position", "stone position", "stone", "river", "input"] as const;
export type Kind = (typeof KINDS)[number];

/** A unit or a number after a name: `position (m)`, `stones[6]`, `river 2`. */
const SUFFIX = /(?:[\s_#]*\d+)?\s*(?:[([].*[)\]])?$/;
const MAY_BE_ONE = new RegExp(`${KINDS.join("|")}|石头`, "i");
const LONGEST = 100;
/** A file repeats its few names on every line. */
const known = new Map<string, Kind | undefined>();
const MOST_KNOWN = 1000;
const MOST_LISTED = 12;

/** A list or a column. */
export interface Candidate {
  /** Its member, heading or label. A label may have several parts, as `Input: stones =` has. */
  readonly names: readonly string[];
  /** For a column with one number in each row: its first numbers. */
  readonly column?: readonly number[];
}

/** Which name for stones this is, in any case, and singular or plural. */
export function kindOf(name: string): Kind | undefined {
  if (name.length > LONGEST || !MAY_BE_ONE.test(name)) return undefined;
  if (!known.has(name)) {
    if (known.size === MOST_KNOWN) known.clear();
    const words = name.replace(SUFFIX, "").replace(/(?<=[a-z])(?=[A-Z])|[\s_-]+/g, " ");
    const singular = words.trim().toLowerCase().replace(/s\b/g, "").replace("石头", "stone");
    known.set(
      name,
      KINDS.find((kind) => kind === singular),
    );
  }
  return known.get(name);
}

export function isPosition(name: string): boolean {
  return kindOf(name)?.endsWith("position") ?? false;
}

/** Whether a list of this name is a river: it is the user's `field` if there is one, or else a name for stones. */
export function isWanted(name: string, field: string | undefined): boolean {
  if (field === undefined) return kindOf(name) !== undefined;
  return name.toLowerCase() === field.trim().toLowerCase();
}

/**
 * The candidates that are rivers. It is empty if no name says, and then the format goes by their form. `others`
 * says what the rest are: in a record or a table they describe the river, but in lines they may be rivers too.
 */
export function choose<C extends Candidate>(
  all: readonly C[],
  field: string | undefined,
  others: "passed over" | "may be rivers",
  place: Place,
): C[] {
  const named = all.filter(({ names }) => names.some((name) => isWanted(name, field)));
  if (field !== undefined && named.length === 0) throw noSuchField(field, all, place);
  if (field !== undefined || named.length === 0 || all.length === 1) return named;

  const ofKind = (kind: Kind) =>
    named.filter(({ names }) => names.some((name) => kindOf(name) === kind));
  if (others === "may be rivers") {
    if (KINDS.some((kind) => ofKind(kind).length === all.length)) return named;
    throw whichOf(all, place);
  }
  const positions = KINDS.slice(0, 2)
    .map(ofKind)
    .find(({ length }) => length > 0);
  if (positions) return positions;
  // A column `river` may only say which river each row is in.
  const sound = named.filter(({ column }) => !column || ascends(column));
  const chosen = sound.length > 0 ? sound : named;
  if (KINDS.every((kind) => chosen.some((one) => !ofKind(kind).includes(one))))
    throw whichOf(chosen, place);
  const rivals = all.filter((other) => !chosen.includes(other) && isRival(other, chosen[0]!));
  if (rivals.length > 0) throw whichOf([chosen[0]!, ...rivals], place);
  return chosen;
}

/** A column `stone` may hold the stones' own numbers, with their positions in a column beside it. */
function isRival({ column }: Candidate, { column: own }: Candidate): boolean {
  if (!column || !own || countsRows(column)) return false;
  return countsRows(own) || (ascends(column) && column.every(Number.isInteger));
}

function ascends(numbers: readonly number[]): boolean {
  return numbers.every((number, row) => row === 0 || number > numbers[row - 1]!);
}

function countsRows(numbers: readonly number[]): boolean {
  return numbers.every((number, row) => number === numbers[0]! + row);
}

export function whichOf(candidates: readonly Candidate[], place: Place): ReadError {
  const [first, ...rest] = candidates.map(({ names }) => quote(names.at(-1)!));
  const others = rest.slice(0, MOST_LISTED).join(", or ") || "another of that name";
  return ambiguous("the river", [first!, others], undefined, place).as("WHICH_NAME");
}

export function noSuchField(field: string, all: readonly Candidate[], place?: Place): ReadError {
  const names = [...new Set(all.flatMap(({ names }) => names))].filter(Boolean);
  const listed = names.slice(0, MOST_LISTED).map(quote).join(", ");
  const found = names.length > 0 ? `the names here are ${listed}` : "no list here has a name";
  return new ReadError(`no list or column is named ${quote(field)}: ${found}.`, place);
}
