import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import pidusage from "pidusage";
import { ROOT } from "../solvers.js";
import { CHANNEL, type Job, type Report } from "./protocol.js";

/** Added to the time limit while Node starts and the solver loads. */
const START_MS = 3000;

/** Plain Node: no inherited flags, and no certificates, which more than double its start-up time. */
const { NODE_OPTIONS, NODE_EXTRA_CA_CERTS, ...env } = process.env;

export interface Limits {
  /** For one call, in seconds. */
  readonly timeout: number;
  readonly megabytes: number;
}

/** Runs a job in a new process, which is gone when this settles. Rejects if `signal` aborts. */
export async function runChild(
  job: Job,
  { timeout, megabytes }: Limits,
  signal: AbortSignal,
): Promise<Report> {
  signal.throwIfAborted();
  const script = join(ROOT, "bench/dist/measure/child.js");
  const args = [`--max-old-space-size=${megabytes}`, script, JSON.stringify(job)];
  const child = spawn(process.execPath, args, { env, stdio: ["ignore", "ignore", "pipe", "pipe"] });
  const outOfMemory: Report = { status: "out-of-memory", detail: `it needs over ${megabytes} MB` };

  let verdict: Report | undefined;
  const kill = () => child.kill("SIGKILL");
  const stop = (why: Report) => {
    verdict ??= why;
    kill();
  };
  const expire = () => stop({ status: "timeout", detail: `a call took over ${timeout} s` });
  let deadline = setTimeout(expire, timeout * 1000 + START_MS);
  // The heap limit does not cover typed arrays. A child that has just gone is no error.
  const watch = setInterval(() => {
    pidusage(child.pid!, (error, usage) => {
      if (!error && usage.memory > megabytes * 2 ** 20) stop(outOfMemory);
    });
  }, 200);
  signal.addEventListener("abort", kill);

  let output = "";
  let errors = "";
  child.stdio[CHANNEL]!.on("data", (data) => {
    output += data;
    clearTimeout(deadline);
    deadline = setTimeout(expire, timeout * 1000);
  });
  child.stderr!.on("data", (data) => {
    errors = (errors + data).slice(-8192);
  });

  const [code, killedBy] = await once(child, "close").finally(() => {
    clearTimeout(deadline);
    clearInterval(watch);
    pidusage.clear();
    signal.removeEventListener("abort", kill);
  });
  // Ctrl-C reaches the child too, and may be seen there first.
  if (killedBy === "SIGINT" && !signal.aborted) await new Promise((done) => setTimeout(done, 200));
  signal.throwIfAborted();

  if (verdict) return verdict;
  if (output.endsWith("}")) return JSON.parse(output);
  if (/out of memory|invalid size error/i.test(errors)) return outOfMemory;
  return { status: "crash", detail: `the process ended with ${killedBy ?? `status ${code}`}` };
}
