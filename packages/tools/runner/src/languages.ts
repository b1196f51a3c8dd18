// How a file in each language is built and started. Its driver speaks the protocol of session.ts.
import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { MEGABYTES, type Program } from "./child.js";
import { cpp, sanitizedCpp } from "./compile/cpp.js";
import { java } from "./compile/java.js";
import { python } from "./compile/python.js";
import { LoadError } from "./errors.js";
import { driver, PLAIN_ENV } from "./leftovers.js";

type Build = (file: string, signal?: AbortSignal) => Program | Promise<Program>;

interface Language {
  /** The textbook solution in `drivers` has the first. */
  readonly extensions: string[];
  readonly build: Build;
  /** A slow build that stops at faults which the usual one lets pass. */
  readonly sanitized?: (file: string, signal?: AbortSignal) => Promise<Program>;
}

const LANGUAGES: Language[] = [
  {
    extensions: [".js", ".mjs", ".cjs", ".ts", ".mts", ".cts"],
    build: (file) => node(file, "as-saved"),
  },
  { extensions: [".py"], build: python },
  { extensions: [".cpp", ".cc", ".cxx"], build: cpp, sanitized: sanitizedCpp },
  { extensions: [".java"], build: java },
];

export const EXTENSIONS = LANGUAGES.flatMap(({ extensions }) => extensions);

/** Throws `LoadError` if the file cannot be read, or is in none of them. */
export function languageOf(file: string): Language {
  try {
    readFileSync(file);
  } catch (error) {
    const denied = (error as NodeJS.ErrnoException).code === "EACCES";
    throw new LoadError(denied ? "there is no permission to read it" : "there is no such file");
  }
  const extension = extname(file).toLowerCase() || ".js";
  const language = LANGUAGES.find(({ extensions }) => extensions.includes(extension));
  if (language) return language;
  const known = EXTENSIONS.join(" ");
  throw new LoadError(`${extension} is none of ${known}: judge other languages with --command`);
}

/** Compiles a solution as its author saved it, if it needs that. Throws `LoadError`. */
export async function prepare(file: string, signal?: AbortSignal): Promise<Program> {
  return languageOf(file).build(file, signal);
}

const textbooks = new Map<Language, Promise<Program>>();

/** The textbook's map of sets, in the language of a file. Each is built once. */
export function textbookFor(file: string, signal?: AbortSignal): Promise<Program> {
  const language = languageOf(file);
  if (!textbooks.has(language))
    textbooks.set(language, prepare(driver(`textbook${language.extensions[0]}`), signal));
  return textbooks.get(language)!;
}

/** A built ES module that exports a `solver`. It is imported as it is. */
export function strategy(file: string): Program {
  return node(file, "built");
}

function node(file: string, form: string): Program {
  return ({ megabytes = MEGABYTES }) => ({
    command: [
      process.execPath,
      "--no-warnings",
      `--max-old-space-size=${megabytes}`,
      driver("driver.mjs"),
      file,
      form,
      `${megabytes}`,
    ],
    aside: true,
    env: PLAIN_ENV,
  });
}
