// The one place where an error becomes an exit status.
import { CommanderError } from "commander";
import { warn } from "./terminal.js";
import { UsageError } from "./usage-error.js";

export const INTERRUPTED = 130;

/** Runs `main` for its exit status. */
export async function run(name: string, main: (args: string[]) => Promise<number>): Promise<void> {
  // If the reader of a pipe leaves, the results are still worth saving.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  try {
    process.exitCode = await main(process.argv.slice(2));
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
