// Reads the rivers, and prints an answer for each as it comes.
import { FrogJumpError, type SolveOptions, type Solver } from "@frog-jump/core-types";
import { reachable } from "@frog-jump/routes";
import { checkOutput, LimitError, save, UsageError } from "@frog-jump/shell";
import { type Listing, openInput } from "@frog-jump/stones-file";
import { explanation } from "./explain.js";
import { asJson, asText, type Findings } from "./format.js";
import type { Options } from "./options.js";
import { print, printPieces } from "./print.js";

const MISMATCH = 1;

/** Returns the exit status. */
export async function solve(options: Options): Promise<number> {
  const { typed, input = "-", plot, check, counted } = options;
  if (plot !== undefined) checkOutput("plot", plot, typed === undefined ? [input] : []);
  const { name, rivers, note } = openInput(
    "frog-jump",
    typed === undefined ? input : { typed },
    counted,
  );
  const solver = await options.solver();

  let status = 0;
  let where = "";
  try {
    for await (const [river, number] of numbered(rivers)) {
      const { stated, line } = river;
      where = number ? `river ${number}, line ${line}: ` : "";
      if (number && plot !== undefined)
        throw new UsageError(`--plot draws one river, and ${name} has more.`);
      if (check && !stated)
        throw new UsageError(
          `${name}: ${where || `line ${line}: `}--check needs a stated answer, such as true after the list.`,
        );
      const crossable = await answer(river, number, solver, options);
      if (crossable === undefined) break;
      if (!stated || stated.crossable === crossable) continue;
      note(
        `${number ? `river ${number}, ` : ""}line ${stated.line}: the stated answer is ${stated.crossable}, but it is ${crossable}.`,
      );
      if (check) status = MISMATCH;
    }
  } catch (error) {
    if (!(error instanceof FrogJumpError)) throw error;
    // The reader has checked the stones, so a strategy can only have met a limit.
    const need =
      error.code === "TIME_LIMIT"
        ? `more than ${options.timeout} s: raise --timeout`
        : `more working memory than it could get, and the limit is ${options.maxMemory ?? "1GB"}: raise --max-memory`;
    throw new LimitError(`${where}This river needs ${need} or try another strategy.`);
  }
  return status;
}

/** Each river with its number, which is 0 for a river that is the only one. */
async function* numbered(rivers: AsyncIterable<Listing>): AsyncGenerator<[Listing, number]> {
  let first: Listing | undefined;
  let count = 0;
  try {
    for await (const river of rivers) {
      if (++count === 1) first = river;
      if (count === 2) yield [first!, 1];
      if (count > 1) yield [river, count];
    }
  } catch (error) {
    if (count === 1) yield [first!, 1];
    throw error;
  }
  if (count === 1) yield [first!, 0];
}

/** Prints one river's answer, and returns it; or undefined if nobody is reading any more. */
async function answer({ stones, line }: Listing, number: number, solver: Solver, options: Options) {
  const { format, explain, states, plot, check } = options;
  const limits = limitsFromNow(options);
  if (format === "bit" && plot === undefined) {
    const crossable = solver.canCross(stones, limits);
    return (await print(`${+crossable}`)) || check ? crossable : undefined;
  }
  const outcome = solver.solve(stones, limits);
  const found: Findings = { outcome };
  const heading = number ? `${number > 1 ? "\n" : ""}River ${number}, line ${line}:\n` : "";
  let heard: boolean;
  // The verdict is printed even if what follows it passes a limit.
  try {
    if (explain) found.why = explanation(stones, outcome.crossable, limits);
    if (states) found.states = reachable(stones, limits);
  } finally {
    const forms = {
      text: asText(found, stones, heading),
      json: asJson(found),
      bit: [`${+outcome.crossable}`],
    };
    heard = await printPieces(forms[format]);
  }
  if (plot !== undefined)
    await save(plot, (await import("./plot/index.js")).plot(stones, outcome, limits));
  return heard || check ? outcome.crossable : undefined;
}

/** Each call that is given these gets the time that the earlier ones have left. */
function limitsFromNow({ maxMemory, timeout = Infinity }: Options): SolveOptions {
  const deadline = performance.now() + 1000 * timeout;
  return {
    maxMemoryBytes: maxMemory,
    get timeoutMs() {
      return Math.max(deadline - performance.now(), Number.MIN_VALUE);
    },
  };
}
