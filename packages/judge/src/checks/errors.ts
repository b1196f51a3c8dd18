import assert from "node:assert/strict";
import {
  type ErrorCode,
  FrogJumpError,
  type SolveOptions,
  type Solver,
  type Stones,
} from "@frog-jump/core-types";
import { families } from "@frog-jump/rivers";
import { oracle } from "../oracle.js";
import { type Checks, verify } from "../verify.js";

const unreadable = new Proxy([], {
  get: (_, key) => (key === "length" ? 10_000_001 : assert.fail("a stone was read")),
});

/** A river that any shortcut would dismiss at its first gap, before the fault at index 2. */
const hopeless = (fault: unknown): [unknown, number] => [[0, 100, fault, 200], 2];

const badStones: [ErrorCode, [stones: unknown, index?: number][]][] = [
  [
    "NOT_AN_ARRAY",
    [
      [null],
      [undefined],
      [7],
      ["013"],
      [new Set([0, 1])],
      [{ 0: 0, length: 1 }],
      [new DataView(new ArrayBuffer(8))],
    ],
  ],
  ["EMPTY", [[[]], [new Int32Array(0)]]],
  ["TOO_MANY_STONES", [[unreadable]]],
  [
    "NOT_AN_INTEGER",
    [
      ...[100.5, NaN, Infinity, "101", 101n, null, 2 ** 53, Symbol(), Object.create(null)].map(
        hopeless,
      ),
      [[-(2 ** 53), 0], 0],
      [Object.assign(Array(3), { 0: 0, 2: 3 }), 1],
      [Float64Array.of(0, 0.5, 0.75), 1],
      [BigInt64Array.of(0n, 1n), 0],
    ],
  ],
  ["DUPLICATE", [hopeless(100), [[-0, 0], 1]]],
  ["NOT_ASCENDING", [hopeless(99), [[0, 1, 3, 2], 3]]],
];

/** The error contract, and the memory limit. */
export const errors: Checks = {
  INVALID_OPTION(solver) {
    for (const maxMemoryBytes of [0, -1, NaN, "1000000", null, 10n]) {
      for (const stones of [[0], [0, 100]]) {
        assertThrows(solver, stones, { maxMemoryBytes }, "INVALID_OPTION");
      }
    }
    verify(solver, [0, 1, 3], undefined, { maxMemoryBytes: Infinity });
    verify(solver, [0, 1, 3], undefined, {});
  },

  "MEMORY_LIMIT, after which the next call works"(solver) {
    const stones = families.find(({ name }) => name === "dead-end")!.generate(2000, 1);
    assertThrows(solver, stones, { maxMemoryBytes: 256 }, "MEMORY_LIMIT");
    verify(solver, stones);
  },

  "a memory limit never changes an answer"(solver) {
    for (const family of families) {
      const stones = family.generate(1000, 1);
      const truth = oracle(stones);
      for (let maxMemoryBytes = 1; maxMemoryBytes < 2 ** 22; maxMemoryBytes *= 3) {
        try {
          verify(solver, stones, truth, { maxMemoryBytes });
        } catch (error) {
          if (!(error instanceof FrogJumpError && error.code === "MEMORY_LIMIT")) throw error;
        }
      }
    }
  },
};

for (const [code, inputs] of badStones) {
  errors[code] = (solver) => {
    for (const [stones, index] of inputs) assertThrows(solver, stones, undefined, code, index);
  };
}

function assertThrows(
  solver: Solver,
  stones: unknown,
  options: unknown,
  code: ErrorCode,
  index?: number,
): void {
  for (const method of ["canCross", "solve"] as const) {
    assert.throws(
      () => solver[method](stones as Stones, options as SolveOptions),
      (error) => {
        assert.ok(error instanceof FrogJumpError, `${method} threw ${error}`);
        assert.deepEqual({ code: error.code, index: error.index }, { code, index });
        return true;
      },
      `${method} should throw ${code}`,
    );
  }
}
