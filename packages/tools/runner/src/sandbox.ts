// Confinement, by bubblewrap. A confined program has no network, sees only the system's programs and
// what it is shown, and leaves no process behind.
import { readdirSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import { type Launch, runTool } from "./child.js";
import { cleanEnvironment } from "./environment.js";
import { LoadError, notInstalled } from "./errors.js";
import { entriesOf, isInside, realPath, statOf } from "./files.js";

/** A program, and where it is installed, if that is not simply around it. */
export interface Tool {
  readonly program: string;
  readonly prefixes?: readonly string[];
  /** The compiler whose libraries it needs. */
  readonly builtBy?: string;
}

/** What a confined program sees, beside the system and its own installation. */
export interface View {
  readonly cwd: string;
  readonly readable: readonly string[];
  /** If so, what it writes in `cwd` is kept. If not, that goes to a little memory, and with it. */
  readonly builds: boolean;
}

const ISOLATION =
  "--unshare-all --unshare-user --disable-userns --die-with-parent --cap-drop ALL".split(" ");
const DEVICES = "--proc /proc --remount-ro /proc --dev /dev --remount-ro /dev".split(" ");
const SCRATCH = ["--size", `${2 ** 26}`, "--tmpfs"];
const SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin";
/** A prefix may be someone's home, or hold their projects, so only these parts of it are shown. */
const PROGRAM_PARTS = /\/(bin|lib(32|64|exec)?|include|conf|jre|pyvenv\.cfg|\w+-\w+-linux-gnu)$/;
const SETTINGS = /^\/etc\/(alternatives|ld\.so\.cache|java.*|crypto-policies)$/;

export class Sandbox {
  private readonly bwrap = locate("bwrap");
  private readonly system = [
    ...["/", "/usr", "/usr/local"].flatMap(programParts),
    ...(entriesOf("/etc") ?? []).filter((path) => SETTINGS.test(path)),
    "/usr/share",
    "/nix/store",
  ];

  /** Throws a `LoadError` that says why, if bubblewrap is missing or the system refuses it. */
  static async open(): Promise<Sandbox> {
    if (!find("bwrap")) throw new LoadError("bwrap is not on the PATH");
    const sandbox = new Sandbox();
    const view = { cwd: "/probe", readable: [], builds: false };
    const probe = sandbox.confine({ program: process.execPath }, ["--version"], view);
    await runTool(probe).catch((error: Error) => {
      throw new LoadError(`bwrap fails here (${error.message.split("\n")[0]})`);
    });
    return sandbox;
  }

  confine(tool: Tool, args: readonly string[], { cwd, readable, builds }: View): Launch {
    const program = locate(tool.program);
    const real = realPath(program);
    const prefixes = tool.prefixes ?? [dirname(dirname(realPath(locate(tool.builtBy ?? program))))];
    const shown: string[] = [];
    const isShown = (path: string) => shown.some((folder) => isInside(folder, path));
    for (const path of [...this.system, ...prefixes.flatMap(programParts), real, ...readable])
      if (!isShown(path)) shown.push(path);

    const workplace = builds
      ? ["--bind", cwd, cwd]
      : [...SCRATCH, cwd, ...namesIn(cwd).flatMap((name) => readOnly(join(cwd, name)))];
    const command = [
      [this.bwrap, ...ISOLATION, ...DEVICES, ...SCRATCH, "/tmp"],
      shown.flatMap(readOnly),
      // Some programs go by the name that they are called by.
      isShown(program) ? [] : ["--symlink", real, program],
      workplace,
      ["--chdir", cwd, "--remount-ro", "/", "--", program, ...args],
    ].flat();
    // Bubblewrap's own environment can be read from inside, so that is the one to keep clean.
    const env = cleanEnvironment("/tmp", `${dirname(program)}:${SYSTEM_PATH}`);
    return { command, env, confined: true };
  }
}

function readOnly(path: string): string[] {
  return ["--ro-bind-try", path, path];
}

function namesIn(folder: string): string[] {
  return statOf(folder) ? readdirSync(folder) : [];
}

function programParts(prefix: string): string[] {
  return (entriesOf(prefix) ?? []).filter((path) => PROGRAM_PARTS.test(path));
}

function find(program: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const paths = isAbsolute(program) ? [program] : folders.map((folder) => resolve(folder, program));
  return paths.find((path) => statOf(path)?.isFile());
}

function locate(program: string): string {
  const path = find(program);
  if (path) return path;
  throw notInstalled(program);
}
