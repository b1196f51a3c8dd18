// Confinement, by bubblewrap. A confined program has no network, sees only the system's programs and
// what it is shown, and leaves no process behind.
import { readdirSync, readlinkSync } from "node:fs";
import { release } from "node:os";
import { delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import { type Launch, MOST_TASKS, runTool } from "./child.js";
import { cleanEnvironment } from "./environment.js";
import { LoadError, notInstalled } from "./errors.js";
import { entriesOf, isInside, realPath, statOf, textOf } from "./files.js";

export interface Tool {
  readonly program: string;
  /** Where it, or what it needs, is installed, if that is not simply around it. */
  readonly prefixes?: readonly string[];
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
const SCRATCH = ["--size", `${2 ** 26}`, "--tmpfs"];
/** Locks between processes, such as Python's, are files in /dev/shm. */
const DEVICES = [
  ..."--proc /proc --remount-ro /proc --dev /dev".split(" "),
  ...[...SCRATCH, "/dev/shm", "--remount-ro", "/dev"],
];
const PRLIMIT = "/usr/bin/prlimit";
const SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin";
/** A prefix may be someone's home, or hold their projects, so only these parts of it are shown. */
const PROGRAM_PARTS = /\/(bin|lib(32|64|exec)?|include|conf|jre|pyvenv\.cfg|\w+-\w+-linux-gnu)$/;
const SETTINGS = /^\/etc\/(alternatives|ld\.so\.cache|java.*|crypto-policies)$/;

export class Sandbox {
  private readonly bwrap = locate("bwrap");
  private readonly taskLimit = taskLimit();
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
    const prefixes = tool.prefixes ?? [prefixOf(program)];
    const shown: string[] = [];
    const isShown = (path: string) => shown.some((folder) => isInside(folder, path));
    for (const path of [...this.system, ...prefixes.flatMap(programParts), real, ...readable])
      if (!isShown(path)) shown.push(path);

    const workplace = builds
      ? ["--bind", cwd, cwd]
      : [...SCRATCH, cwd, ...copiedFiles(cwd).flatMap((name) => readOnly(join(cwd, name)))];
    const command = [
      [this.bwrap, ...ISOLATION, ...DEVICES, ...SCRATCH, "/tmp"],
      shown.flatMap(readOnly),
      // Some programs go by the name that they are called by.
      linksFrom(program).flatMap((link) => (isShown(link) ? [] : ["--symlink", real, link])),
      workplace,
      ["--chdir", cwd, "--remount-ro", "/", "--", ...this.taskLimit, program, ...args],
    ].flat();
    // Bubblewrap's own environment can be read from inside, so that is the one to keep clean.
    const folders = [
      dirname(program),
      ...prefixes.map((prefix) => join(prefix, "bin")),
      SYSTEM_PATH,
    ];
    const env = cleanEnvironment("/tmp", folders.join(":"));
    return { command, env, confined: true };
  }
}

/** Where a program seems to be installed: the folder above its own. */
export function prefixOf(program: string): string {
  return dirname(dirname(realPath(locate(program))));
}

/** The links that lead from this path to a file, in order. */
function linksFrom(path: string): string[] {
  try {
    return [path, ...linksFrom(resolve(realPath(dirname(path)), readlinkSync(path)))];
  } catch {
    return [];
  }
}

/**
 * A `Child` is ended soon after it passes `MOST_TASKS`. This has the kernel refuse many more at once. Before
 * Linux 5.14 it would count the user's processes outside the sandbox too. A hard limit that is lower already cannot be raised.
 */
function taskLimit(): string[] {
  const countsApart = release().localeCompare("5.14", "en", { numeric: true }) >= 0;
  const [, hard = Infinity] = /^Max processes +\S+ +(\d+)/m.exec(textOf("/proc/self/limits")) ?? [];
  const most = Math.min(MOST_TASKS + 100, Number(hard));
  return countsApart && find(PRLIMIT) ? [PRLIMIT, `--nproc=${most}`, "--"] : [];
}

function readOnly(path: string): string[] {
  return ["--ro-bind-try", path, path];
}

function copiedFiles(folder: string): string[] {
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
