// For a file with no canCross, the function that its author may have meant.
import { NoSolution, readSource } from "@frog-jump/runner";

const WANTED = "canCross";
/** A name where it is defined, in any of the languages. */
const DEFINED =
  /\b(?:def|function) +(\w+)|\b(\w+)\s*=\s*(?:function|lambda|\w+\s*=>|\([^()]*\)[^=\n]*=>)|(?<![.\w])(\w+)\s*\([^()]*\)[\w\s,:]*\{/g;
const KEYWORDS = ["if", "for", "while", "switch", "catch", "function", "constructor", "__init__"];

export function withNearestName(error: NoSolution, file: string): NoSolution {
  const nearest = nearestName(file);
  return nearest ? new NoSolution(`${error.wanted}; the nearest name is ${nearest}`) : error;
}

/** Undefined if it defines none, or defines a canCross that would not do. */
function nearestName(file: string): string | undefined {
  const names = [...readSource(file).matchAll(DEFINED)]
    .map(([, declared, assigned, method]) => (declared ?? assigned ?? method)!)
    .filter((name) => !KEYWORDS.includes(name));
  if (names.includes(WANTED)) return undefined;
  return names.sort((a, b) => likeness(b) - likeness(a))[0];
}

/** The share of pairs of neighbouring letters that it has in common with canCross, in either case. */
function likeness(name: string): number {
  const pairs = [...WANTED.slice(1)].map((letter, before) =>
    (WANTED[before] + letter).toLowerCase(),
  );
  const shared = pairs.filter((pair) => name.toLowerCase().includes(pair));
  return shared.length / (name.length + WANTED.length);
}
