import type { Program } from "./child.js";
import { withHelpers } from "./helpers.js";
import { languageOf } from "./languages.js";
import { Room } from "./room.js";

/** Builds the user's own solution in a private copy, unconfined. Throws `LoadError`. */
export async function prepare(file: string, signal?: AbortSignal): Promise<Program> {
  return languageOf(file).build(new Room(withHelpers(file)), signal);
}
