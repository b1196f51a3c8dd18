// Reads the rivers, and prints an answer for each as it comes.
import { FrogJumpError, type SolveOptions, type Solver } from "@frog-jump/core-types";
import { explanation } from "@frog-jump/explain";
import { reachable } from "@frog-jump/routes";
import type { Listing } from "@frog-jump/stones-file";
import { openInput } from "@frog-jump/stones-file/input";
import { checkOutput, LimitError, save, UsageError } from "@frog-jump/terminal";
import { asJson, asText, type Findings } from "./format.js";
import type { Options } from "./options.js";
import { Output } from "./print.js";

const MISMATCH = 1;

/** Returns the exit status. */
export async function solve(options: Options): Promise<number> {
  const { typed, input = "-", plot, check, format } = options;
  if (plot !== undefined) checkOutput("plot", plot, typed === undefined ? [input] : []);
  const { name, batches, note } = openInput(
    "frog-jump",
    typed === undefined ? input : { typed },
    options,
  );
  const solver = await options.solver();

  const output = new Output();
  let status = 0;
  let current: Numbered | undefined;
  /** The start of a message on the current river. */
  const where = (line = current!.line) =>
    `${current!.number ? `river ${current!.number}, ` : ""}line ${line}: `;
  try {
    for await (const batch of numbered(batches)) {
      for (current of batch) {
        const { stated, number } = current;
        if (number && plot !== undefined)
          throw new UsageError(`--plot draws one river, and ${name} has more.`);
        if (check && !stated)
          throw new UsageError(
            `${name}: ${where()}--check needs a stated answer, such as true after the list.`,
          );
        const limits = limitsFromNow(options);
        const isQuick = format === "bit" && plot === undefined;
        const crossable = isQuick
          ? solver.canCross(current.stones, limits)
          : await answerInFull(current, solver, options, limits, output);
        if (isQuick) output.add(crossable ? "1\n" : "0\n");
        if (stated && stated.crossable !== crossable) {
          note(
            `${where(stated.line)}the stated answer is ${stated.crossable}, but it is ${crossable}.`,
          );
          if (check) status = MISMATCH;
        }
        if (output.isDue && !(await output.flush()) && !check) return status;
      }
      if (!(await output.flush()) && !check) return status;
    }
  } catch (error) {
    if (!(error instanceof FrogJumpError)) throw error;
    // The reader has checked the stones, so a strategy can only have met a limit.
    const need =
      error.code === "TIME_LIMIT"
        ? `more than ${options.timeout} s: raise --timeout`
        : `more working memory than it could get, and the limit is ${options.maxMemory ?? "1GB"}: raise --max-memory`;
    throw new LimitError(
      `${current!.number ? where() : ""}This river needs ${need} or try another strategy.`,
    );
  } finally {
    await output.flush();
  }
  return status;
}

/** The number is 0 for a river that is the only one. */
type Numbered = Listing & { readonly number: number };

/** The first river waits until it is known whether there are more. */
async function* numbered(batches: AsyncIterable<Listing[]>): AsyncGenerator<Numbered[]> {
  let held: Numbered[] = [];
  let count = 0;
  try {
    for await (const batch of batches) {
      held = held.concat(
        batch.map(({ stones, line, stated }) => ({ stones, line, stated, number: ++count })),
      );
      if (count > 1) yield held.splice(0);
    }
  } catch (error) {
    yield held;
    throw error;
  }
  yield held.map((only) => ({ ...only, number: 0 }));
}

/** Prints all that was asked about one river, and returns whether it can be crossed. */
async function answerInFull(
  { stones, line, number }: Numbered,
  solver: Solver,
  { format, explain, states, plot }: Options,
  limits: SolveOptions,
  output: Output,
): Promise<boolean> {
  const outcome = solver.solve(stones, limits);
  const found: Findings = { outcome };
  const heading = number ? `${number > 1 ? "\n" : ""}River ${number}, line ${line}:\n` : "";
  // The verdict is printed even if what follows it passes a limit.
  try {
    if (explain) found.why = explanation(stones, outcome.crossable, limits);
    if (states) found.states = reachable(stones, limits);
  } finally {
    const forms = {
      text: () => asText(found, stones, heading),
      json: () => asJson(found),
      bit: () => [`${+outcome.crossable}`],
    };
    for (const piece of forms[format]()) {
      output.add(piece);
      if (output.isFull) await output.flush();
    }
    output.add("\n");
  }
  if (plot !== undefined) {
    await output.flush();
    await save(plot, (await import("./plot/index.js")).plot(stones, outcome, limits));
  }
  return outcome.crossable;
}

/** Each call that is given these gets the time that the earlier ones have left. */
export function limitsFromNow({ maxMemory, timeout }: Options): SolveOptions {
  if (timeout === undefined) return { maxMemoryBytes: maxMemory };
  const deadline = performance.now() + 1000 * timeout;
  return {
    maxMemoryBytes: maxMemory,
    get timeoutMs() {
      return Math.max(deadline - performance.now(), Number.MIN_VALUE);
    },
  };
}
