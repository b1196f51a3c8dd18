// The reply for what a solution threw.
import { basename, isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";

/** What LeetCode supplies with no import. */
const SUPPLIED: [name: RegExp, library: string][] = [
  [/^_ is not defined/, "lodash"],
  [/^Queue is not defined/, "@datastructures-js/queue"],
  [/^Deque is not defined/, "@datastructures-js/deque"],
  [/^(Min|Max)?PriorityQueue is not defined/, "@datastructures-js/priority-queue"],
];

/** `place` words a line of `file`. */
export function failure(error: unknown, file: string, place: (line: number) => string): object {
  const missing = libraryIn(error);
  if (missing) return { missing };
  const outOfMemory = isOutOfMemory(error);
  if (!(error instanceof Error)) return { error: inspect(error).split("\n")[0], outOfMemory };
  const message = error.message.split("\n")[0]!;
  const frames = error.stack?.replaceAll(pathToFileURL(file).href, file).split(`${file}:`) ?? [];
  const line = message.startsWith(file) ? NaN : Number.parseInt(frames[1] ?? "", 10);
  return { error: (line ? place(line) : "") + message, outOfMemory };
}

function libraryIn(error: unknown): string | undefined {
  const { code, message } = Object(error);
  if (/MODULE_NOT_FOUND/.test(code)) {
    const name = /'(.*)'/.exec(message.split(" imported")[0])?.[1];
    return name && isAbsolute(name) ? basename(name) : name;
  }
  return error instanceof ReferenceError
    ? SUPPLIED.find(([name]) => name.test(message))?.[1]
    : undefined;
}

/** V8 gives no code to a refused allocation: only its words tell it from a full stack. */
function isOutOfMemory(error: unknown): boolean {
  const refused =
    /^(Array buffer allocation failed|Invalid (typed )?array length|(Map|Set) maximum)/;
  return (
    Object(error).code === "MEMORY_LIMIT" ||
    (error instanceof RangeError && refused.test(error.message))
  );
}
