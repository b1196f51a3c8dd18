// A row for each of several solutions. The widths are fixed first, so that rows can come one by one.
import { printable } from "@frog-jump/shell";
import { duration, megabytes, type Verdict } from "./verdict.js";

export function table(files: string[]) {
  const width = Math.max(...["file", ...files].map((file) => printable(file).length));
  const line = (file: string, verdict: string, slowest: string, memory: string, reason: string) =>
    [
      printable(file).padEnd(width),
      verdict.padEnd("unloadable".length),
      slowest.padStart(9),
      memory.padStart(7),
      printable(reason),
    ]
      .join("  ")
      .trimEnd();
  return {
    header: line("file", "verdict", "slowest", "memory", "why"),
    row: (file: string, { json: { verdict, slowest, peakBytes }, reason }: Verdict) =>
      line(
        file,
        verdict,
        slowest ? duration(slowest.ms) : "-",
        peakBytes ? megabytes(peakBytes) : "-",
        reason,
      ),
  };
}
