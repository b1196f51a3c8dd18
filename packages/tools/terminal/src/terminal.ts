import { printable } from "@frog-jump/present";
import { stdout } from "./stdout.js";

/** Writes lines to standard error. They may quote the user's text. */
export function warn(...lines: string[]): void {
  progress("");
  console.error(lines.map(printable).join("\n"));
}

/** On a terminal each line replaces the last, and an empty one erases it. */
export function progress(line: string): void {
  const { stderr } = process;
  if (stderr.isTTY) stderr.write(`\r\x1b[K${printable(line).slice(0, (stderr.columns || 80) - 1)}`);
  else if (line) stderr.write(`${printable(line)}\n`);
}

/** Aborts on Ctrl-C or a request to end, which then no longer end the process at once. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => controller.abort());
  return controller.signal;
}

/** Writes lines to standard output. */
export function say(text: string): void {
  stdout.write(`${text}\n`);
}
