import { checkOutput, save } from "@frog-jump/terminal";
import { isFiltered } from "./filter.js";
import type { Options } from "./options.js";
import { markdown } from "./report/markdown.js";
import type { Results } from "./results.js";

const renderers = {
  json: (results: Results) => `${JSON.stringify(results, null, 2)}\n`,
  markdown,
  // The charting library takes longer to load than everything else together.
  plot: async (results: Results) => (await import("./report/plot/index.js")).plot(results),
};

function requested(options: Options) {
  return (["json", "markdown", "plot"] as const).flatMap((flag) => {
    const file = options[flag];
    return file === undefined ? [] : [{ flag, file }];
  });
}

/** Refuses an output that cannot be written, or that would overwrite an input or another output. */
export function checkOutputs(options: Options): void {
  const { input = [], solver = [], from, compare } = options;
  const taken = [...input, ...solver];
  // Results may replace results, but nothing else may, and nor may a part of them.
  const whole = from === undefined || !isFiltered(options);
  const saved = [from, compare].flatMap((file) => file ?? []);
  for (const { flag, file } of requested(options)) {
    checkOutput(flag, file, flag === "json" && whole ? taken : [...taken, ...saved]);
    taken.push(file === "-" ? "./-" : file);
  }
}

export async function writeOutputs(
  options: Options,
  results: Results,
  failed: boolean,
): Promise<void> {
  for (const { flag, file } of requested(options))
    await save(file, await renderers[flag](results), failed);
}
