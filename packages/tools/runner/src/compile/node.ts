import { MEGABYTES, type Program } from "../child.js";
import { driver } from "../drivers.js";
import { cleanEnvironment } from "../environment.js";
import type { Room } from "../room.js";

/** JavaScript or TypeScript, as its author saved it. The driver does all that it needs. */
export async function node(room: Room): Promise<Program> {
  return ({ megabytes, form = "as-saved" }) => ({
    ...room.launch({ program: process.execPath }, argsFor(room.file, form, megabytes)),
    aside: true,
  });
}

/** A built ES module that exports a `solver`. It is imported as it is, where it is. */
export function builtModule(file: string): Program {
  return ({ megabytes }) => ({
    command: [process.execPath, ...argsFor(file, "built", megabytes)],
    env: cleanEnvironment(),
    aside: true,
  });
}

function argsFor(file: string, form: string, megabytes = MEGABYTES): string[] {
  const flags = ["--no-warnings", `--max-old-space-size=${megabytes}`];
  return [...flags, driver("driver.mjs"), file, form, `${megabytes}`];
}
