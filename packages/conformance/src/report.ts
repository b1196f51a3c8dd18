// What vitest is given to print when a check fails.
import { FuzzFailure } from "./fuzz.js";

/** So many of the solver's own frames are shown, if it threw. */
const MOST_FRAMES = 3;

/** The same message, with the command that replays it, and with none of the suite's stack. */
export function report(error: unknown, check: string, file: string): Error {
  const { message = `${error}`, cause } = Object(error);
  const reported = new Error(`${message}\nReplay: ${replay(error, check, file)}`);
  const frames = `${cause?.stack}`.match(/^ +at .*/gm) ?? [];
  reported.stack = [`${reported}`, ...frames.slice(0, MOST_FRAMES)].join("\n");
  return reported;
}

function replay(error: unknown, check: string, file: string): string {
  const { FUZZ } = process.env;
  const settings = error instanceof FuzzFailure ? error.settings : FUZZ ? [`FUZZ=${FUZZ}`] : [];
  const inPowerShell = (setting: string) => `$env:${setting};`;
  const prefix = process.platform === "win32" ? settings.map(inPowerShell) : settings;
  // vitest reads the name as a pattern, and a shell reads it first.
  const pattern = check.replace(/[^\w ,:-]/g, ".");
  const path = /^[\w./-]+$/.test(file) ? file : `'${file}'`;
  return [...prefix, `npx vitest run ${path} -t "${pattern}"`].join(" ");
}
