import type { Trial } from "@frog-jump/judge";
import {
  type Bounds,
  examine,
  fromCommand,
  fromProgram,
  LoadError,
  languageOf,
  type Pass,
  type Program,
  Stopped,
  sanitized,
  textbookFor,
  worstLag,
} from "@frog-jump/runner";
import { interruption, printable, progress, userPath, warn } from "@frog-jump/shell";
import { print } from "../print.js";
import { parseOptions } from "./options.js";
import { ours, theirs } from "./rivers.js";
import { failed, passed } from "./verdict.js";

const note = (text: string) => warn(`frog-jump: ${text}`);
const show = (line: string) => process.stderr.isTTY && progress(line);

export async function judge(args: string[]): Promise<number> {
  const options = parseOptions(args);
  const { file, command, input, timeout, format } = options;
  const rivers = input === undefined ? ours(options) : await theirs(input, options.counted);
  // Ending early must also end a compiler that is still at work.
  const done = new AbortController();
  const bounds = { timeout, signal: AbortSignal.any([interruption(), done.signal]) };
  try {
    const { answerer, race } = file
      ? await load(userPath(file), bounds)
      : { answerer: fromCommand(command!, userPath(".")), race: undefined };
    const result = await examine(answerer, announced(rivers), bounds, input === undefined);
    const { json, text } =
      result.verdict === "pass" ? passed(result, rivers, await race?.(result)) : failed(result);
    show("");
    await print(format === "json" ? JSON.stringify(json) : text.map(printable).join("\n"));
    return result.verdict === "pass" ? 0 : 1;
  } catch (error) {
    show("");
    if (error instanceof LoadError)
      error.message = `cannot load ${printable(file ?? "the command")}: ${error.message}`;
    throw error;
  } finally {
    done.abort();
  }
}

async function load(file: string, bounds: Bounds) {
  show("Loading");
  const language = languageOf(file);
  const building = language.sanitized?.(file, bounds.signal);
  // It may fail before anything waits for it.
  building?.catch(() => {});
  const program = await language.build(file, bounds.signal);
  const usual = fromProgram(program);
  return {
    answerer: building ? sanitized(usual, building, note) : usual,
    race: (pass: Pass) => raceTextbook(file, program, pass, bounds),
  };
}

async function raceTextbook(file: string, program: Program, { families }: Pass, bounds: Bounds) {
  if (families.length === 0) return undefined;
  show("Racing the textbook");
  try {
    return await worstLag(program, await textbookFor(file, bounds.signal), families, bounds);
  } catch (error) {
    if (!(error instanceof Stopped || error instanceof LoadError)) throw error;
    note(`the race against the textbook did not finish: ${error.message}`);
    return undefined;
  }
}

function* announced(trials: Iterable<Trial>): Generator<Trial> {
  let count = 0;
  for (const trial of trials) {
    show(`River ${++count}: ${trial.name}, ${trial.stones.length} stones`);
    yield trial;
  }
}
