// What a driver says. It shares a process with the solution, so none of it is taken on trust.

/** Starts the line of a message. */
export const MARK = "frog-jump ";

export interface Message {
  readonly solves?: unknown;
  readonly shortest?: unknown;
  readonly changed?: unknown;
  readonly outOfMemory?: unknown;
  readonly error?: string;
  readonly absent?: string;
  readonly missing?: string;
  readonly ms?: number;
  readonly peakBytes?: number;
  readonly heard?: readonly { readonly answer?: unknown; readonly other?: unknown }[];
}

/** Undefined if it is no message. */
export function messageIn(json: string): Message | undefined {
  try {
    const message = JSON.parse(json);
    const { error = "", absent = "", missing = "", ms = 0, peakBytes = 0, heard = [] } = message;
    const isSound =
      [error, absent, missing].every((text) => typeof text === "string") &&
      [ms, peakBytes].every(Number.isFinite) &&
      heard.every((answers: unknown) => Object(answers) === answers && isShallow(answers));
    return isSound ? message : undefined;
  } catch {
    return undefined;
  }
}

/** Deep nesting would overflow the stack of whatever prints it. */
function isShallow(value: unknown, levels = 16): boolean {
  if (Object(value) !== value) return true;
  return (
    levels > 0 && Object.values(value as object).every((inner) => isShallow(inner, levels - 1))
  );
}
