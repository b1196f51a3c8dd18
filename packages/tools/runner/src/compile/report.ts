import { LoadError, missingLibrary, unloadable } from "../errors.js";

/** How g++, clang and javac say that a header or a package is not there. */
const MISSING =
  /fatal error: (?:(.+): No such file|'(.+)' file not found)|package (\S+) does not exist/;
const CAPTURED_ARRAY =
  "g++ cannot capture a two-dimensional array of variable length in a lambda: use a vector";

/**
 * A compiler's report in one line: its first error, at the first place that it names in one of the
 * `copies` of the user's files. If it names none, the fault is not theirs.
 */
export function compileError(
  report: string,
  copies: Map<string, string>,
  needs: string,
): LoadError {
  const lines = report.split("\n");
  const fault = /(?:^|: )((?:fatal )?error\b.*|sorry, .*|undefined (?:reference|symbol).*)/;
  const first = lines.findIndex((line) => fault.test(line));
  const cause = fault.exec(lines[first] ?? "")?.[1] ?? lines[0]!;
  const missing = MISSING.exec(cause)?.slice(1).find(Boolean);
  if (missing) return missingLibrary(missing);
  const symbol = /^ +symbol: +(.*)/m.exec(lines.slice(first, first + 4).join("\n"));
  const said = /variably.modified/.test(cause) ? CAPTURED_ARRAY : cause;
  for (const line of [...lines.slice(first, first + 1), ...lines]) {
    for (const [copy, file] of copies) {
      const place = /^:\d+/.exec(line.split(copy)[1] ?? "");
      if (place) return unloadable(`${file}${place}: ${said}${symbol ? ` ${symbol[1]}` : ""}`);
    }
  }
  // The linker has no lines, and an unclosed brace shows only in the driver that follows it.
  if (cause.startsWith("undefined") || report.includes("driver.cpp")) return unloadable(cause);
  return new LoadError(first < 0 ? cause : `the judge needs ${needs}, and this one says: ${cause}`);
}
