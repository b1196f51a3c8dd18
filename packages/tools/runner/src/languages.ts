// How a file in each language is built and started. Its driver speaks the protocol of session.ts.
import { extname } from "node:path";
import type { Program } from "./child.js";
import { cpp, sanitizedCpp } from "./compile/cpp.js";
import { java } from "./compile/java.js";
import { node } from "./compile/node.js";
import { python } from "./compile/python.js";
import { driver } from "./drivers.js";
import { LoadError } from "./errors.js";

import type { Room } from "./room.js";

/** Throws `LoadError`. */
type Build = (room: Room, signal?: AbortSignal) => Promise<Program>;

export interface Language {
  readonly extensions: string[];
  /** Those of the files that a solution can load. */
  readonly helpers: string[];
  /** The path of the textbook's map of sets. */
  readonly textbook: string;
  readonly build: Build;
  /** A slow build that stops at faults which the usual one lets pass. */
  readonly sanitized?: Build;
}

export const HEADERS = [".h", ".hh", ".hpp", ".hxx", ".inc", ".inl", ".ipp", ".tpp"];

function language(extensions: string[], build: Build, others: string[] = []): Language {
  const textbook = driver(`textbook${extensions[0]}`);
  return { extensions, helpers: [...extensions, ...others], textbook, build };
}

export const LANGUAGES: Language[] = [
  language([".js", ".mjs", ".cjs", ".ts", ".mts", ".cts"], node, [".json"]),
  language([".py"], python),
  { ...language([".cpp", ".cc", ".cxx"], cpp, HEADERS), sanitized: sanitizedCpp },
  language([".java"], java),
];

export const EXTENSIONS = LANGUAGES.flatMap(({ extensions }) => extensions);

/** Throws `LoadError` if it is in none of them. */
export function languageOf(file: string): Language {
  const extension = extname(file).toLowerCase() || ".js";
  const language = LANGUAGES.find(({ extensions }) => extensions.includes(extension));
  if (language) return language;
  const known = EXTENSIONS.join(" ");
  throw new LoadError(`${extension} is none of ${known}`);
}
