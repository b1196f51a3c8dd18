import { duration, times } from "@frog-jump/present";
import { prose } from "@frog-jump/present/table";
import { range } from "../report/format.js";
import type { Result } from "./hunt.js";

export function report(
  solver: string,
  { tried, interrupted, find, failure, rival, ratio }: Result,
): string {
  if (!find) return "Interrupted before any river was timed.";
  const opening = `${interrupted ? "Interrupted. " : ""}Tried ${tried} rivers of ${find.stones.length} stones on ${solver}.`;
  // On one line however long, so that it can be pasted into the list of families.
  const recipe = `Recipe: ${JSON.stringify(find.recipe).replaceAll(",", ", ")}`;
  if (failure) {
    const verdict = failure.status === "wrong" ? "Wrong answer" : `Found a ${failure.status}`;
    return [prose([opening]), recipe, prose([`${verdict}: ${failure.detail}`])].join("\n");
  }
  const { ms, name } = rival!;
  const factor = ratio
    ? `${times(ratio.median)} (95% interval ${range(ratio)})`
    : `about ${times(find.ms / ms)} (not measured again, so probably less)`;
  const closing = `It takes ${duration(find.ms)}: ${factor} the slowest family, ${name}, at ${duration(ms)}.`;
  return [prose([opening]), recipe, prose([closing])].join("\n");
}
