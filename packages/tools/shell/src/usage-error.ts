/** A mistake in how a program was called. It is shown with exit status 2. */
export class UsageError extends Error {}

export function unknownName(kind: string, name: string, valid: readonly string[]): UsageError {
  return new UsageError(`unknown ${kind} "${name}"; use ${valid.join(", ")}`);
}
