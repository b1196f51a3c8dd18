// A pair of brackets, and the rules that say whether it is a list of stones.
import type { Form, Members } from "./finds.js";
import type { List } from "./list.js";
import type { Token } from "./token.js";

export const CLOSERS: Record<string, string> = { "[": "]", "{": "}", "(": ")" };
/** `range`, `np.arange`, `IntStream.rangeClosed`, `seq` */
const MAKES_RANGE = /range|linspace|iota|^seq$/i;
/** `stones` or `vector<int>`, but not `vec!`. */
const SUBSCRIPTED = /[\w>]$/;

export interface Frame {
  readonly opener: Token;
  readonly parent: Frame | undefined;
  readonly form: Form;
  /** The word that it is attached to, as in `List.of(` or `stones[`. */
  readonly name: string | undefined;
  /** True if no word comes before it on its line. */
  readonly leads: boolean;
  readonly inString: boolean;
  /** How many words, numbers and brackets it has held. */
  items: number;
  firstWord?: Token;
  /** Its numbers, if it starts with one. */
  list?: List;
  /** Set if it is a record. */
  members?: Members;
  holdsList?: boolean;
}

export function isSubscript({ opener, name = "" }: Frame): boolean {
  return opener.text === "[" && SUBSCRIPTED.test(name);
}

/** True if it can be nothing but a list, so that a word in it is a mistake. */
export function mustBeList({ form, opener }: Frame): boolean {
  return form === "plain" && opener.text === "[";
}

/** What closed brackets that hold only numbers are. */
export function meaningOf(frame: Frame, count: number): "list" | "call" | "aside" | "subscript" {
  const { opener, name, form } = frame;
  const round = opener.text === "(";
  if (round && name !== undefined && (count === 1 || MAKES_RANGE.test(name))) return "call";
  if (count > 1) return "list";
  if (isSubscript(frame)) return "subscript";
  return form === "title" || (round && form === "code") ? "aside" : "list";
}

/** Why closed brackets that hold no numbers are a bad river, and not just code such as `int[]`. */
export function missingStones({
  opener,
  parent,
  leads,
  items,
  members,
  holdsList,
}: Frame): string | undefined {
  if (members?.wantsStones && !holdsList)
    return 'this record\'s "stones" is not a list of numbers.';
  const forRiver = parent?.members?.key === "stones" || (leads && parent?.opener.text !== "{");
  return items === 0 && opener.text === "[" && forRiver
    ? "there are no stones: it is empty."
    : undefined;
}
