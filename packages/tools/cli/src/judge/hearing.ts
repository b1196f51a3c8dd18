// All that is done to one solution: it is loaded and examined, and then raced or investigated.
import type { Trial } from "@frog-jump/oracle";
import {
  type Bounds,
  examine,
  fromCommand,
  fromProgram,
  investigate,
  LoadError,
  languageOf,
  type Pass,
  type Program,
  Stopped,
  sanitized,
  severalSolutions,
  textbookFor,
  worstLag,
} from "@frog-jump/runner";
import { userPath } from "@frog-jump/shell";
import type { Options } from "./options.js";
import type { Rivers } from "./rivers.js";
import { failed, passed, type Verdict } from "./verdict.js";

/** What all the solutions share. */
export interface Hearing {
  readonly options: Options;
  rivers(): Rivers;
  readonly signal: AbortSignal;
}

interface Voice {
  note(text: string): void;
  show(progress: string): void;
}

/** With no file, it is the command that is judged. Throws `LoadError`. */
export async function hear(
  file: string | undefined,
  hearing: Hearing,
  voice: Voice,
): Promise<Verdict> {
  const { command, input, timeout } = hearing.options;
  // Ending early must also end a compiler that is still at work.
  const done = new AbortController();
  const bounds = { timeout, signal: AbortSignal.any([hearing.signal, done.signal]) };
  const path = file && userPath(file);
  try {
    const { answerer, program } = path
      ? await load(path, bounds, voice)
      : { answerer: fromCommand(command!, userPath(".")), program: undefined };
    const rivers = hearing.rivers();
    const result = await examine(answerer, announced(rivers, voice), bounds);
    // Python allows several, and forgets all but the last.
    const several = path && severalSolutions(path);
    if (several) voice.note(`${several}. Only one of them was judged.`);
    if (result.verdict === "pass")
      return passed(result, rivers, program && (await race(path!, program, result, bounds, voice)));
    voice.show("Looking for a shorter river");
    return failed(input === undefined ? await investigate(answerer, result, bounds) : result);
  } catch (error) {
    const isClash =
      path && error instanceof LoadError && /\bSolution\b(?!\.\w+:)/.test(error.message);
    const several = isClash && severalSolutions(path);
    throw several ? new LoadError(several) : error;
  } finally {
    done.abort();
  }
}

async function load(file: string, bounds: Bounds, { note, show }: Voice) {
  show("Loading");
  const language = languageOf(file);
  const building = language.sanitized?.(file, bounds.signal);
  // It may fail before anything waits for it.
  building?.catch(() => {});
  const program = await language.build(file, bounds.signal);
  const usual = fromProgram(program);
  return { answerer: building ? sanitized(usual, building, note) : usual, program };
}

async function race(
  file: string,
  program: Program,
  { families }: Pass,
  bounds: Bounds,
  voice: Voice,
) {
  if (families.length === 0) return undefined;
  voice.show("Racing the textbook");
  try {
    return await worstLag(program, await textbookFor(file, bounds.signal), families, bounds);
  } catch (error) {
    if (!(error instanceof Stopped || error instanceof LoadError)) throw error;
    voice.note(`the race against the textbook did not finish: ${error.message}`);
    return undefined;
  }
}

function* announced(trials: Iterable<Trial>, { show }: Voice): Generator<Trial> {
  let count = 0;
  for (const trial of trials) {
    show(`River ${++count}: ${trial.name}, ${trial.stones.length} stones`);
    yield trial;
  }
}
