/** A fault in how a program was called, or in what it was given. It is shown without a stack. */
export class UsageError extends Error {
  readonly exitStatus: number = 2;

  /** A line break in the message is the user's text, unless a subclass knows better. */
  get lines(): string[] {
    return [this.message];
  }
}

/** The input may be sound, but is past a limit. */
export class LimitError extends UsageError {
  override readonly exitStatus = 3;
}

export function unknownName(kind: string, name: string, valid: readonly string[]): UsageError {
  return new UsageError(`unknown ${kind} "${name}"; use ${valid.join(", ")}`);
}
