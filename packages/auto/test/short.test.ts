import { execFileSync } from "node:child_process";
import { answerFault, arbitraries, oracle, rampTo, smallRivers } from "@frog-jump/oracle";
import { families, randomRiver } from "@frog-jump/rivers";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { plain, vector } from "./warmed.js";

const family = (name, size) => families.find((each) => each.name === name).generate(size, 1);

/** A frog that speeds up, and ground on which speeds then spread to the edges of the window. */
const edges = fc
  .tuple(
    fc.integer({ min: 1, max: 70 }),
    fc.integer({ min: 1, max: 6 }),
    fc.array(fc.nat(59), { maxLength: 220, size: "max" }),
  )
  .map(([top, widest, rolls]) => {
    const stones = rampTo(top);
    for (const roll of rolls) stones.push(stones.at(-1) + 1 + (roll % widest));
    return stones;
  });
const rivers = fc.oneof(edges, edges, ...Object.values(arbitraries));
const numRuns = 1500 * Number(process.env.FUZZ ?? 1);

test("both sweeps give up on the same rivers, and find the same paths", () => {
  const sample = fc.sample(rivers, { seed: 2, numRuns });
  for (const stones of sample)
    expect(vector.solveIfShort(stones), `${stones}`).toEqual(plain.solveIfShort(stones));
  const givenUp = sample.filter((stones) => stones.length <= 300 && !plain.solveIfShort(stones));
  expect(givenUp.length).toBeGreaterThan(numRuns / 100);
});

test("both look exactly as far as a frog can jump, from each stone of a group", () => {
  const JUMP = 90;
  // Up to the number of stones that they give up on passing, and beyond it.
  for (let passed = 0; passed < 76; passed++) {
    for (let steady = 0; steady < 4; steady++) {
      for (const last of [JUMP - 1, JUMP, JUMP + 1, JUMP + 2]) {
        const stones = rampTo(JUMP);
        for (let jump = 0; jump < steady; jump++) stones.push(stones.at(-1) + JUMP);
        const from = stones.at(-1);
        for (let decoy = 0; decoy < passed; decoy++) stones.push(from + 3 + decoy);
        stones.push(from + last);
        const outcome = vector.solveIfShort(stones);
        expect(outcome, `${stones}`).toEqual(plain.solveIfShort(stones));
        if (passed < 60) expect(outcome.crossable).toBe(last <= JUMP + 1);
      }
    }
  }
});

describe.each([
  ["in WebAssembly", vector],
  ["in JavaScript", plain],
])("%s", (_, { canCross, solve, crossesIfShort, solveIfShort }) => {
  /** Checks whichever answers the short way gives, and says whether it gave both. */
  function isSettled(stones) {
    const truth = oracle(stones);
    const answers = { canCross: crossesIfShort(stones), solve: solveIfShort(stones) };
    for (const [method, answer] of Object.entries(answers)) {
      if (answer !== undefined)
        expect(answerFault(stones, truth, method, answer, false), `${stones}`).toBeUndefined();
    }
    return answers.canCross !== undefined && answers.solve !== undefined;
  }

  test("it settles every small river", () => {
    for (const stones of smallRivers(11)) expect(isSettled(stones)).toBe(true);
  });

  test.each([10, 50, 100, 200, 2000])("it settles thin random rivers of %d stones", (size) => {
    for (let seed = 0; seed < 40; seed++)
      expect(isSettled(randomRiver(size, { seed, decoys: 0.1, crossable: seed % 2 > 0 }))).toBe(
        true,
      );
  });

  test("it is right or silent at any speed, and at either end of 32 bits", () => {
    const origins = fc.constantFrom(0, -(2 ** 31), 2 ** 31 - 20_000, 2 ** 31 - 200);
    const settled = fc
      .sample(fc.tuple(rivers, origins), { seed: 1, numRuns })
      .filter(([stones, origin]) => isSettled(stones.map((at) => at + origin)));
    expect(settled.length).toBeGreaterThan(numRuns / 3);
  });

  test("a gap of a multiple of 32 more than the jump is not taken for that jump", () => {
    for (const extra of [32, 64, 2 ** 29 - 32, 2 ** 29, 2 ** 31 - 32, 2 ** 32])
      expect(solve([0, 1, 3, 5 + extra])).toEqual({ crossable: false, furthest: 3 });
  });

  test("frogs whose speeds are far apart are left to other sweeps", () => {
    const stones = family("fork", 2000);
    expect(solveIfShort(stones)).toBeUndefined();
    expect(crossesIfShort(stones)).toBe(false);
    const { furthest } = solve(stones);
    expect(crossesIfShort(stones.filter((at) => at <= furthest))).toBe(true);
  });

  test("so is a jump over many stones", () => {
    const ramp = rampTo(200);
    const pavement = Array.from({ length: 201 }, (_, step) => ramp.at(-1) + step + 1);
    expect(solveIfShort([...ramp, ...pavement])).toBeUndefined();
  });

  test("a call made by a getter, at any point, does not change the answer", () => {
    for (const stones of [randomRiver(12), randomRiver(150, { decoys: 0.1 })]) {
      const expected = solve(stones);
      for (const ask of [canCross, solve]) {
        for (let moment = 0; moment < stones.length + 40; moment++) {
          let reads = 0;
          const get = (target, key) => {
            if (reads++ === moment) canCross([0, 5, 6, 7, 8, 9]);
            return target[key];
          };
          const answer = ask(new Proxy(stones, { get }), new Proxy({}, { get }));
          expect(answer.crossable ?? answer).toBe(true);
          if (ask === solve) expect(answer.path.at(-1)).toBe(expected.path.at(-1));
        }
      }
    }
  });

  test("the kept arrays count against the memory limit", () => {
    const stones = randomRiver(50);
    expect(crossesIfShort(stones, { maxMemoryBytes: 400 })).toBe(true);
    expect(crossesIfShort(stones, { maxMemoryBytes: 399 })).toBeUndefined();
  });
});

test("a process's first rivers of up to 100 stones compile no WebAssembly", () => {
  const program = `
    import { canCross, solve } from "${new URL("../dist/index.js", import.meta.url)}";
    import { families } from "${new URL("../../rivers/dist/index.js", import.meta.url)}";
    let compiled = 0;
    WebAssembly.Module = new Proxy(WebAssembly.Module, {
      construct: (Module, args) => (compiled++, new Module(...args)),
    });
    for (const size of [100, 5000]) {
      for (const { generate } of families) {
        for (const origin of [0, 2 ** 40]) {
          const stones = generate(size, 1).map((at) => at + origin);
          canCross(stones);
          solve(stones);
        }
      }
      console.log(compiled);
    }`;
  const counts = execFileSync(process.execPath, ["--input-type=module"], { input: program });
  expect(`${counts}`.trim().split(/\s+/)).toEqual(["0", "2"]);
});
