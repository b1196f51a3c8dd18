import { type Program, runTool } from "../child.js";
import { LoadError } from "../errors.js";
import { driver } from "../leftovers.js";

/** On Windows it is usually one of the last two, and the first may only open a shop. */
const NAMES = ["python3", "python", "py"];

export async function python(file: string, signal?: AbortSignal): Promise<Program> {
  for (const name of NAMES) {
    const version = await runTool({ command: [name, "--version"] }, signal).catch(() => "");
    if (version.startsWith("Python 3"))
      return () => ({ command: [name, "-B", driver("driver.py"), file], aside: true });
  }
  signal?.throwIfAborted();
  throw new LoadError("python3 is not on the PATH, under that name or as python or py: install it");
}
