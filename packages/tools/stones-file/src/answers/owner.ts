// Whose is a vote that stands between two lists? It belongs to the one that it shares a line with; or
// else an item of a bulleted list; or else it follows the file's habit. In doubt, it is nobody's.
import type { Token } from "../token.js";
import { RANK, type Vote } from "./votes.js";

/** The last lines, so far, that began an item with `- `, were indented, and were blank. */
export interface Layout {
  item: number;
  indented: number;
  blank: number;
}

export function follow(layout: Layout, { kind, text, line, gap, previous }: Token): void {
  if (previous.kind !== "newline") return;
  if (kind === "newline") layout.blank = line;
  if (gap) layout.indented = line;
  if (kind === "word" && text === "-") layout.item = line;
}

export interface Between {
  /** The line on which the last list ended. It is undefined before the first. */
  readonly lastLine: number | undefined;
  /** The line on which the next begins, and the layout up to there. */
  readonly nextLine: number;
  readonly layout: Layout;
  /** True if the first list came after its answer. */
  readonly answersFirst: boolean;
}

type Side = "last" | "next" | "nobody";
type Placed = Vote & { readonly layout: Layout };

export function ownerOf(vote: Placed, between: Between): Side {
  return byLine(vote, between) ?? byItem(vote, between) ?? byHabit(vote, between);
}

function byLine(
  { line, rank }: Placed,
  { lastLine, nextLine, answersFirst }: Between,
): Side | undefined {
  if (line === lastLine && line === nextLine) return answersFirst ? "next" : "last";
  if (line === lastLine) return "last";
  if (line === nextLine) return "next";
  return rank === RANK.cell ? "nobody" : undefined;
}

function byItem(vote: Placed, { lastLine, nextLine, layout }: Between): Side | undefined {
  const inNewItem = vote.layout.item > (lastLine ?? 0);
  // `- Output: true` is an item of its own, which follows the item `- Input: …`.
  const isItem = vote.layout.item === vote.line;
  const nextIsInLaterItem = layout.item > vote.line;
  if (nextIsInLaterItem) return !inNewItem || isItem ? "last" : "nobody";
  return lastLine !== undefined && inNewItem && layout.indented === nextLine ? "next" : undefined;
}

function byHabit(vote: Placed, { lastLine, nextLine, layout, answersFirst }: Between): Side {
  if (answersFirst) return "next";
  if (lastLine === undefined) return layout.blank < vote.line ? "next" : "nobody";
  // Against the habit, it is parted from the last list by a blank line, and touches the next.
  return vote.layout.blank > lastLine && vote.line === nextLine - 1 ? "nobody" : "last";
}
