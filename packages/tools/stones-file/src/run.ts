// The fast path for a long list: plain integers, with gaps that have been seen before.
import { MAX_STONES } from "@frog-jump/core-types";

const MINUS = 45;
const ZERO = 48;

/** The text between two numbers of a line, and that between two lines. Either may be unknown: "". */
export interface Gaps {
  readonly inline: string;
  readonly wrap: string;
  /** False once the list is known to be out of order. */
  readonly ascends: boolean;
}

/** A text as character codes, which are twice as fast to read. */
export function codesOf(text: string): Uint16Array {
  const codes = new Uint16Array(text.length);
  Buffer.from(codes.buffer).write(text, "utf16le");
  return codes;
}

/** Adds the numbers after `end` that have such a gap on both sides. `width` are on the last line. */
export function readRun(codes: Uint16Array, end: number, stones: number[], gaps: Gaps) {
  const { inline, wrap, ascends } = gaps;
  // The longer gap is tried first, since the other may be its start.
  const [long, short] = wrap.length > inline.length ? [wrap, inline] : [inline, wrap];
  const limit = codes.length - 2 * long.length - 17;
  const indent = /[^\r\n]*$/.exec(wrap)![0].length;
  const run = { end, lines: 0, lineStart: 0, width: 0 };
  let gap = gapAt(codes, end, long, short);
  for (
    let previous = stones.at(-1)!;
    gap !== "" && run.end < limit && stones.length < MAX_STONES;
  ) {
    const start = run.end + gap.length;
    const first = codes[start] === MINUS ? start + 1 : start;
    let value = 0;
    // Fifteen digits are always safe. A sixteenth is no gap, and so ends the run.
    for (end = first; end < first + 15 && (codes[end]! - ZERO) >>> 0 < 10; end++)
      value = 10 * value + codes[end]! - ZERO;
    if (first > start) value = 0 - value;
    const next = gapAt(codes, end, long, short);
    if (end === first || next === "" || (ascends && value <= previous)) break;
    if (gap === wrap) {
      run.lines++;
      run.lineStart = start - indent;
      run.width = 0;
    }
    stones.push(value);
    run.width++;
    run.end = end;
    previous = value;
    gap = next;
  }
  return run;
}

function gapAt(codes: Uint16Array, at: number, long: string, short: string): string {
  let same = 0;
  while (same < long.length && codes[at + same] === long.charCodeAt(same)) same++;
  if (same === long.length) return long;
  for (same = 0; same < short.length; same++)
    if (codes[at + same] !== short.charCodeAt(same)) return "";
  return short;
}
