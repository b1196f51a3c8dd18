import { readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { MEGABYTES, type Program, runTool } from "../child.js";
import { LoadError } from "../errors.js";
import { driver, PLAIN_ENV, temporaryFolder } from "../leftovers.js";
import { readSource } from "../source.js";
import { compileError } from "./report.js";

const IMPORTS = ["util", "util.function", "util.stream", "math"]
  .map((name) => `import java.${name}.*;`)
  .join("");
/** Every class goes in one package, where a file may have any name, and `Pair` is ours. */
const NEEDLESS =
  /^[ \t]*(package\s+[\w.$]+\s*;|import\s+javafx\.util\.(Pair|\*)\s*;|public(?=\s+((final|abstract)\s+)?(class|interface|enum|record)\s))/gm;
/** How javac names a class that it does not know. */
const UNKNOWN = /(?<=symbol: +(?:class|variable) |error: package )[\w$]+/g;
/** It would leave a file in the system's temporary folder when it is killed. */
const NO_TRACE = "-XX:-UsePerfData";

/** Compiles the file, and of the others in its folder only those that it turns out to need. */
export async function java(file: string, signal?: AbortSignal): Promise<Program> {
  const folder = temporaryFolder();
  const copies = new Map<string, string>();
  const flags = [
    `-J${NO_TRACE}`,
    "-J-Duser.language=en",
    "-encoding",
    "UTF-8",
    "-nowarn",
    "-cp",
    folder,
    "-d",
    folder,
  ];
  for (let wanted = [file]; wanted.length > 0; ) {
    for (const each of wanted.splice(0)) {
      const copy = join(folder, `Copy${copies.size}.java`);
      // Every line keeps its number.
      writeFileSync(copy, IMPORTS + readSource(each).replace(NEEDLESS, ""));
      copies.set(copy, each);
    }
    try {
      await runTool(
        { command: ["javac", ...flags, ...copies.keys(), driver("FrogJumpDriver.java")] },
        signal,
      );
    } catch (error) {
      if (!(error instanceof LoadError)) throw error;
      const homes = [...new Set(error.message.match(UNKNOWN))].flatMap(
        (name) => homeOf(name, dirname(file)) ?? [],
      );
      wanted = [...new Set(homes)].filter((home) => ![...copies.values()].includes(home));
      if (wanted.length === 0)
        throw compileError(error.message, copies, "a JDK for Java 8 or later");
    }
  }
  return ({ megabytes = MEGABYTES }) => ({
    command: [
      "java",
      `-Xmx${megabytes}m`,
      "-XX:+UseSerialGC",
      NO_TRACE,
      "-cp",
      folder,
      "FrogJumpDriver",
      folder,
    ],
    env: PLAIN_ENV,
  });
}

/** The file that is named for a class, or else one that declares it at the start of a line. */
function homeOf(name: string, folder: string): string | undefined {
  const files = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && entry.name.endsWith(".java"))
    .map((entry) => join(folder, entry.name));
  const declares = (file: string) => {
    try {
      const declared = readSource(file).matchAll(
        /^(?:\w+ +)*?(?:class|interface|enum|record) +([\w$]+)/gm,
      );
      return [...declared].some(([, other]) => other === name);
    } catch {
      return false;
    }
  };
  const named = join(folder, `${name}.java`);
  return [named, ...(name === "Pair" ? [driver("Pair.java")] : []), ...files].find(declares);
}
