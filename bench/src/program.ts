import { LoadError } from "@frog-jump/runner";
import { UsageError, warn } from "@frog-jump/shell";
import { CommanderError } from "commander";

export const INTERRUPTED = 130;

/** Runs `main` for its exit status. A mistake in the call, or a file that will not load, is 2. */
export async function run(name: string, main: (args: string[]) => Promise<number>): Promise<void> {
  // If the reader of a pipe leaves, the results are still worth saving.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  try {
    process.exitCode = await main(process.argv.slice(2));
  } catch (error) {
    if (error instanceof CommanderError) return;
    if (Object(error).name === "AbortError") process.exitCode = INTERRUPTED;
    else if (error instanceof UsageError || error instanceof LoadError) {
      const message = `${name}: ${error.message}`;
      warn(...(error instanceof LoadError ? message.split("\n") : [message]));
      process.exitCode = 2;
    } else throw error;
  }
}
