import { UsageError } from "@frog-jump/terminal";

/** A fault of the machine, and not of any solution. It ends a run, so that it never becomes a mark. */
export class MachineError extends UsageError {}

/** A solution, or a tool that it needs, could not be found, compiled or loaded. */
export class LoadError extends UsageError {
  /** It may quote several lines of a tool's output. */
  override get lines(): string[] {
    return this.message.split("\n");
  }
}

/** A solution that cannot be built or loaded. The cause is one line. */
export function unloadable(cause: string, stopped?: Stopped): LoadError {
  return new LoadError(cause.replace(/\.$/, ""), { cause: stopped });
}

/** A sound file that holds no solution, such as a helper. */
export class NoSolution extends LoadError {
  readonly wanted: string;

  constructor(wanted: string) {
    super(`found no ${wanted}`);
    this.wanted = wanted;
  }
}

/** A language's tool is missing. Solutions in other languages can still be judged. */
export class NotInstalled extends LoadError {}

export function notInstalled(program: string): LoadError {
  return new NotInstalled(`${program} is not on the PATH: install it`);
}

/** It may be the author's own, and a package that has the same name may be anyone's. */
export function missingLibrary(name: string): LoadError {
  return new LoadError(
    `it needs the file or library ${name}, which the judge does not supply; if that is your own, put it beside this file, in a folder of your own, and otherwise do without`,
  );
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
