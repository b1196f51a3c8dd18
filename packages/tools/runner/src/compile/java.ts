import { readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { MEGABYTES, type Program, runTool } from "../child.js";
import { driver } from "../drivers.js";
import { LoadError } from "../errors.js";
import type { Room } from "../room.js";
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

/** javac is done before the slower of Java's own compilers would repay its work. */
const JAVAC_FLAGS = [NO_TRACE, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Duser.language=en"];

let installed: Promise<string> | undefined;

/** Compiles the file, and of the others in its folder only those that it turns out to need. */
export async function java(room: Room, signal?: AbortSignal): Promise<Program> {
  installed ??= findJdk();
  const jdk = await installed;
  const tool = (name: string) => ({ program: join(jdk, "bin", name), prefixes: [jdk] });
  const classes = room.workshop();
  const places = ["-cp", classes, "-d", classes];
  const flags = [...JAVAC_FLAGS.map((flag) => `-J${flag}`), "-encoding", "UTF-8", "-nowarn"];
  /** For each file that is compiled, the one that it is a copy of. The driver knows the first by name. */
  const copies = new Map<string, string>();
  for (let wanted = [room.file]; wanted.length > 0; ) {
    for (const each of wanted.splice(0)) {
      const copy = join(classes, `Copy${copies.size}.java`);
      // Every line keeps its number.
      writeFileSync(copy, IMPORTS + readSource(each).replace(NEEDLESS, ""));
      copies.set(copy, room.reword(each));
    }
    try {
      const files = [...copies.keys(), driver("FrogJumpDriver.java")];
      await room.compile(tool("javac"), [...flags, ...places, ...files], classes, signal);
    } catch (error) {
      if (!(error instanceof LoadError) || error.cause) throw error;
      const homes = [...new Set(error.message.match(UNKNOWN))].flatMap(
        (name) => homeOf(name, dirname(room.file)) ?? [],
      );
      const copied = [...copies.values()];
      wanted = [...new Set(homes)].filter((home) => !copied.includes(room.reword(home)));
      if (wanted.length === 0)
        throw compileError(error.message, copies, "a JDK for Java 8 or later");
    }
  }
  return ({ megabytes = MEGABYTES }) => {
    const flags = [`-Xmx${megabytes}m`, "-XX:+UseSerialGC", NO_TRACE, "-DONLINE_JUDGE=true"];
    return room.launch(tool("java"), [...flags, "-cp", classes, "FrogJumpDriver", classes]);
  };
}

/** What is on the PATH may be a shim, so javac's own machine is asked. */
async function findJdk(): Promise<string> {
  const command = ["javac", `-J${NO_TRACE}`, "-J-XshowSettings:properties", "-version"];
  const { errors } = await runTool({ command });
  const home = /^ *java\.home = (.*?)([/\\]jre)?$/m.exec(errors)?.[1];
  if (home) return home;
  throw new LoadError("javac does not say where it is installed: use a JDK for Java 8 or later");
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
