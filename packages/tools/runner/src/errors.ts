import { UsageError } from "@frog-jump/shell";

/** A solution, or a tool that it needs, could not be found, compiled or loaded. */
export class LoadError extends UsageError {
  /** It may quote a compiler's report. */
  override get lines(): string[] {
    return this.message.split("\n");
  }
}

/** A running solution ended, or was ended, without an answer. */
export class Stopped extends Error {
  readonly status: "timeout" | "crash" | "out-of-memory";

  constructor(status: Stopped["status"], detail: string) {
    super(detail);
    this.status = status;
  }
}

export function timedOut(seconds: number): Stopped {
  return new Stopped("timeout", `a call took over ${seconds} s`);
}
