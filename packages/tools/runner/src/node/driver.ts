// Serves a JavaScript or TypeScript solution. The protocol is in ../session.ts.
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { Channel } from "./channel.js";
import { failure } from "./failure.js";
import type { Methods } from "./find.js";
import { now, pageInCompiler, peak, timePasses } from "./measure.js";

const [file = "", form, megabytes] = process.argv.splice(2);
const channel = new Channel();

// Without /proc the parent cannot weigh us, and the heap limit does not cover typed arrays.
if (process.platform !== "linux") {
  const guard = `setInterval(() => {
    if (process.memoryUsage.rss() < ${Number(megabytes)} * 2 ** 20) return;
    require("node:fs").writeSync(2, "out of memory");
    process.kill(process.pid, "SIGKILL");
  }, 100)`;
  new Worker(guard, { eval: true });
}

const started = now();
const solution: Methods =
  form === "built" ? (await import(pathToFileURL(file).href)).solver : await loadAsSaved();
// A file as it was saved is loaded by our own code, whose time is not the solution's.
const loadMs = form === "built" ? now() - started : undefined;
pageInCompiler();
channel.send({
  solves: solution.solve !== undefined,
  shortest: solution.findsFewestJumps === true,
  ms: loadMs,
});

serve(solution);

function serve(methods: Methods): never {
  let rivers: number[][] = [];
  /** The first pass's arrays are made in advance, so that they are not counted in its memory. */
  let forFirstPass: number[][] | undefined;
  while (true) {
    const [request, count] = channel.readLine().split(" ");
    if (request === "rivers") {
      rivers = Array.from({ length: Number(count) }, () => channel.readStones());
      forFirstPass = rivers.map((stones) => stones.slice());
      channel.send({ peakBytes: peak() });
      continue;
    }
    try {
      channel.send(timePasses(methods[request as "canCross"], rivers, Number(count), forFirstPass));
    } catch (error) {
      // `timePasses` wraps what the solution throws.
      const thrown = "thrown" in Object(error) ? Object(error).thrown : error;
      channel.send(failure(thrown, file, (line) => (form === "built" ? "" : `line ${line}: `)));
    }
    forFirstPass = undefined;
  }
}

async function loadAsSaved(): Promise<Methods> {
  try {
    const found = await (await import("./load.js")).load(file, form === "without-examples");
    if (found) return found;
    channel.send({
      absent:
        "canCross: it must export a solver or one function, or declare canCross or class Solution",
    });
  } catch (error) {
    channel.send(failure(error, file, (line) => `${file}:${line}: `));
  }
  return process.exit();
}
