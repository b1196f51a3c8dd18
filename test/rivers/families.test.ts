import { createHash } from "node:crypto";
import { validateStones } from "@frog-jump/core-types";
import { oracle } from "@frog-jump/oracle";
import { families, MIN_SIZE } from "@frog-jump/rivers";
import { describe, expect, test } from "vitest";

// At 2,000 stones and seed 1: the reachable states, and a digest of the stones. Saved results are
// only comparable while a family's stones stay the same.
const pinned = {
  open: [82337, "b10589ef"],
  "dead-end": [82232, "9b7af95a"],
  gravel: [58376, "8b500f0f"],
  barrier: [28835, "cb8f7319"],
  needle: [81876, "98beb1e8"],
  tracks: [95925, "a9beccaf"],
  ramp: [2000, "8b8fd296"],
  lattice: [4285, "f7c8a25b"],
  comb: [41926, "e66d61e8"],
  scree: [28702, "44812229"],
  sieve: [31674, "9fa616cb"],
  rake: [12543, "6ea70225"],
  fork: [5002, "879e46c8"],
  twins: [7960, "ac6effd3"],
  thicket: [12323, "102c23e1"],
  ford: [12203, "262bdd17"],
  weir: [9323, "c9e94b5c"],
};

describe.each(families)("$name", ({ name, crossable, generate }) => {
  test("has the size asked for and any answer that it claims", () => {
    for (let size = MIN_SIZE; size < 1200; size += 1 + (size >> 5)) {
      const stones = generate(size, size);
      validateStones(stones);
      expect([stones.length, oracle(stones).crossable]).toEqual([
        size,
        crossable ?? expect.any(Boolean),
      ]);
    }
  });

  test("is as hard as it claims, and does not change", () => {
    const stones = generate(2000, 1);
    const digest = createHash("sha256").update(`${stones}`).digest("hex").slice(0, 8);
    expect([oracle(stones).states, digest]).toEqual(pinned[name]);
  });

  test("refuses a size that it cannot honour", () => {
    for (const size of [MIN_SIZE - 1, 100.5, 1e7 + 1])
      expect(() => generate(size, 1)).toThrow(RangeError);
  });
});

// The first and last stone that may be the furthest in reach, as shares of the river.
test.each([
  ...["dead-end", "gravel", "tracks", "lattice"].map((name) => [name, 0.999, 0.999]),
  ["barrier", 0.5, 0.5],
  ["comb", 0.998, 0.999],
  ["scree", 0.998, 0.999],
  ["rake", 0.9, 0.999],
  ["fork", 0.96, 0.98],
  ["sieve", 0.7, 0.9],
])("%s stops the frog only where it means to", (name, from, to) => {
  const stones = families.find((family) => family.name === name).generate(2000, 1);
  const share = stones.indexOf(oracle(stones).furthest) / 2000;
  expect(share).toBeGreaterThanOrEqual(from);
  expect(share).toBeLessThanOrEqual(to);
});

test("the seed changes gravel", () => {
  const { generate } = families.find(({ name }) => name === "gravel");
  expect(generate(100, 1)).not.toEqual(generate(100, 2));
});
