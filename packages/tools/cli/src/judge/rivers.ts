// The rivers that a solution is given, and the time that it has for them: ours, or the user's.
import { groupOf, ourGroups, truthOf } from "@frog-jump/judge";
import { FRAGILE, type Trial } from "@frog-jump/oracle";
import { type InputFlags, openInput } from "@frog-jump/stones-file/input";
import { DEFAULT_TIMEOUT, type Options } from "./options.js";

/** For all of one solution's rivers. In Python, a right but clumsy solution takes a third of it. */
const SECONDS = { usual: 180, thorough: 1080 };

export function ours({ limits, thorough, timeout }: Options) {
  const effort = thorough ? "thorough" : "usual";
  const seconds = SECONDS[effort] * Math.max(timeout / DEFAULT_TIMEOUT, 1);
  return { groups: ourGroups(limits, FRAGILE[effort]), seconds, shrinks: true };
}

/** The user has chosen how much work there is, so there is no limit on the total. */
export async function theirs(file: string, flags: InputFlags) {
  const input = openInput("frog-jump", file, flags);
  const trials: Trial[] = [];
  for await (const batch of input.batches)
    for (const { stones, line, stated } of batch) {
      const name = `river ${trials.length + 1}, line ${line}`;
      const truth = truthOf(stones, "solve");
      if (stated && stated.crossable !== truth.crossable)
        input.note(
          `${name}: the stated answer is ${stated.crossable}, but it is ${truth.crossable}.`,
        );
      trials.push({ name, stones, truth });
    }
  return { groups: [groupOf("input", trials)], seconds: Infinity, shrinks: false };
}
