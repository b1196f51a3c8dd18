import { type Program, runTool } from "../child.js";
import { driver } from "../drivers.js";
import { NotInstalled } from "../errors.js";
import type { Room } from "../room.js";
import type { Tool } from "../sandbox.js";

/** On Windows it is usually one of the last two, and the first may only open the Microsoft Store. */
const NAMES = ["python3", "python", "py"];
/** What is on the PATH may be a shim, so Python itself is asked. Python 2 has no -I. */
const WHERE = [
  "-I",
  "-c",
  "import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')",
];

let installed: Promise<Tool> | undefined;

export async function python(room: Room): Promise<Program> {
  installed ??= find();
  const tool = await installed;
  return ({ form = "as-saved" }) => ({
    ...room.launch(tool, ["-B", driver("driver.py"), room.file, form]),
    aside: true,
  });
}

async function find(): Promise<Tool> {
  for (const name of NAMES) {
    const said = await runTool({ command: [name, ...WHERE] }).catch(() => undefined);
    const [program, ...prefixes] = said?.output.split("\n") ?? [];
    if (program) return { program, prefixes };
  }
  throw new NotInstalled(
    "python3 is not on the PATH, under that name or as python or py: install it",
  );
}
