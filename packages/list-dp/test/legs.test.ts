import { openRiver, trace } from "@frog-jump/toolkit";
import { expect, test } from "vitest";
import { ListSweep } from "../src/sweep.js";

// A replay leaves out the frogs that are too fast or too slow to matter. This frog changes speed as
// quickly as any can, first up and then down, so it is at the very edge of what must be kept.
test.each([1, 30, 200, 1000])("a replay keeps the frog that matters, in legs of %d", (legWork) => {
  const stones = [0];
  for (let jump = 1; jump <= 600; jump++) stones.push(stones.at(-1) + jump);
  for (let jump = 599; jump >= 5; jump--) stones.push(stones.at(-1) + jump);
  const river = openRiver(stones);
  expect(trace(river, new ListSweep(river), legWork)).toEqual({ crossable: true, path: stones });
});
