import * as bitsetDp from "@frog-jump/bitset-dp";
import { checks } from "@frog-jump/conformance/checks";
import { families } from "@frog-jump/rivers";
import { openRiver } from "@frog-jump/toolkit";
import { expect, test } from "vitest";
import { canCross, solve, solver } from "../src/index.js";
import { probe } from "../src/probe.js";

function wayOut(stones) {
  const river = openRiver(stones);
  if (river.blocked) return "wall";
  for (const [name, direction] of [
    ["back", -1],
    ["forward", 1],
  ]) {
    const outcome = probe(river, direction, false);
    if (outcome) return `${name} ${outcome.crossable ? "yes" : "no"}`;
  }
  return `sweep ${canCross(stones) ? "yes" : "no"}`;
}

test("the suite's rivers reach every way out", () => {
  const ways = new Set();
  const spy = { ...solver, canCross: (stones) => ways.add(wayOut(stones)) && canCross(stones) };
  for (const [name, check] of Object.entries(checks))
    if (/family|ground|route,|decoys/.test(name)) check(spy);
  expect([...ways].sort()).toEqual([
    "back no",
    "back yes",
    "forward no",
    "forward yes",
    "sweep no",
    "sweep yes",
    "wall",
  ]);
});

test.each(families)(
  "on $name, it answers under every limit that bitset-dp does",
  ({ generate }) => {
    const stones = generate(3000, 1);
    for (const [ours, theirs] of [
      [canCross, bitsetDp.canCross],
      [solve, bitsetDp.solve],
    ]) {
      let maxMemoryBytes = 100;
      const fits = (ask) => {
        try {
          return ask(stones, { maxMemoryBytes }) !== undefined;
        } catch {
          return false;
        }
      };
      while (!fits(theirs)) maxMemoryBytes *= 1.1;
      expect(fits(ours)).toBe(true);
    }
  },
);
