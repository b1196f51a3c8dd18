// The one place where an error becomes an exit status.
import { CommanderError } from "commander";
import { stdout } from "./stdout.js";
import { warn } from "./terminal.js";
import { UsageError } from "./usage-error.js";

export const INTERRUPTED = 130;

/** Runs `main` for its exit status. That is `unwritable` if standard output cannot be written. */
export async function run(
  name: string,
  main: (args: string[]) => Promise<number>,
  unwritable = 2,
): Promise<void> {
  process.stderr.on("error", () => {});
  // At a limit on the size of files, the write fails and says why. The signal would only kill us.
  process.on("SIGXFSZ", () => {});
  // It goes on, since the results are still worth saving. A reader that leaves early is no fault.
  stdout.on("error", ({ code, message }: NodeJS.ErrnoException) => {
    if (code === "EPIPE" || process.exitCode === unwritable) return;
    warn(`${name}: cannot write the result: ${message}`);
    process.exitCode = unwritable;
  });
  try {
    const status = await main(process.argv.slice(2));
    process.exitCode ??= status;
  } catch (error) {
    if (error instanceof CommanderError) return;
    if (Object(error).name === "AbortError") process.exitCode = INTERRUPTED;
    else if (error instanceof UsageError) {
      const [first, ...rest] = error.lines;
      warn(`${name}: ${first}`, ...rest);
      process.exitCode = error.exitStatus;
    } else throw error;
  }
}
