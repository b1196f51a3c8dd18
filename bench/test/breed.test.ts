import { cook, families } from "@frog-jump/rivers";
import { expect, test } from "vitest";
import { breed } from "../src/hunt/breed.js";

test.each([1, 2, 3])("with seed %d, the hunt keeps the slower of two rivers", async (seed) => {
  // The stand-in solver takes as long as the river is wide, and the clock counts rivers.
  const times = [];
  const breeding = {
    seed,
    left: () => 1 - times.length / 1500,
    trialOf: (recipe) => ({ stones: cook(recipe, 200, 1) }),
    async time(find) {
      find.ms = find.stones.at(-1);
      times.push(find.ms);
      return find.ms;
    },
  };
  const [{ recipe, generate }] = families;
  const best = [];
  for await (const { ms } of breed([{ recipe, stones: generate(200, 1), ms: 199 }], breeding))
    best.push(ms);
  // A shorter recipe may be 8% faster for each stretch that it saves.
  expect(best.filter((ms, at) => ms * 1.08 ** 5 < best[at - 1])).toEqual([]);
  expect(best.at(-1) * 1.08 ** 5).toBeGreaterThan(Math.max(...times));
});
