// How C++ is built with sanitizers, and how their reports are read.
import { Stopped } from "../errors.js";

export const SANITIZERS = [
  "-O1",
  "-g1",
  "-fsanitize=address,undefined",
  "-fno-sanitize-recover=all",
  "-fno-omit-frame-pointer",
  "-D_GLIBCXX_ASSERTIONS",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];

/** A failed check of the library aborts or traps, and only a stack trace says where. */
export const SANITIZER_ENV = {
  ASAN_OPTIONS:
    "detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:quarantine_size_mb=32",
  UBSAN_OPTIONS: "print_stacktrace=1",
};

/** The sanitizers' own need for stack and memory is no fault of the solution. */
const SHORTAGES = ["stack-overflow", "out-of-memory", "allocation-size-too-big", "std::bad_alloc"];
const ABORTS = ["ABRT", "ILL", "TRAP"];
const FAILED_CHECK = "a check of the library failed, such as for an index out of bounds";

/** What a sanitizer found, and the first line of the file `copy` in its report. */
export function diagnose(report: string, copy: string): Stopped | undefined {
  const last = (pattern: RegExp) => [...report.matchAll(pattern)].at(-1)?.[1];
  const kind = last(/^SUMMARY: AddressSanitizer: ([\w-]+)/gm);
  const thrown = last(/^ +what\(\): +(.*)/gm);
  const what =
    kind && ABORTS.includes(kind)
      ? (thrown ?? FAILED_CHECK)
      : (kind ?? last(/: runtime error: +(.*)/g));
  if (what === undefined) return undefined;
  if (SHORTAGES.includes(what)) return new Stopped("out-of-memory", what);
  const line = Number.parseInt(report.split(`${copy}:`)[1] ?? "", 10);
  return new Stopped("crash", `${line ? `line ${line}: ` : ""}${what.slice(0, 200)}`);
}
