import assert from "node:assert/strict";
import { inspect } from "node:util";
import {
  type ErrorCode,
  FrogJumpError,
  type SolveOptions,
  type Solver,
  type Stones,
} from "@frog-jump/core-types";
import { oracle } from "@frog-jump/oracle";
import { families } from "@frog-jump/rivers";
import { showRiver } from "../show.js";
import { type Checks, failure, faultOn, verify } from "../verify.js";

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

const ADVICE: Partial<Record<ErrorCode, string>> = {
  MEMORY_LIMIT:
    ". Take arrays from the river's budget, and count any other memory with its charge.",
  TIME_LIMIT: ". Call the budget's tick in every long loop, or do not declare honoursTimeout.",
};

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

  "the option from is honoured or refused, and never passed over"(solver) {
    // From the bank, the first can be crossed and the second cannot. For these frogs it is the other way round.
    for (const [stones, from, crossable] of [
      [[0, 1, 2, 3, 4, 6, 7], { position: 6, jump: 3 }, false],
      [[0, 5, 10], { position: 5, jump: 5 }, true],
    ] as const) {
      const options = { from, timeoutMs: Infinity };
      const asks = {
        canCross: () => solver.canCross(stones, options),
        solve: () => solver.solve(stones, options).crossable,
      };
      for (const [method, ask] of Object.entries(asks)) {
        const thrown = thrownBy(ask);
        if (thrown ? namesTheCall(thrown.cause) : ask() === crossable) continue;
        throw failure(
          `${method} should start where ${inspect({ from })} says, or throw an INVALID_OPTION that names the call of @frog-jump/routes to use, as openRiver does`,
          stones,
          thrown,
        );
      }
    }
  },

  // A frugal solver may settle some of these from either bank with no memory, but none settles all.
  "MEMORY_LIMIT on some hard river, after which the next call works"(solver) {
    const options = { maxMemoryBytes: 256 };
    const rivers = families.map(({ generate }) => generate(2000, 1));
    for (const method of ["canCross", "solve"] as const) {
      const isStopped = (stones: number[]) =>
        isMemoryLimit(thrownBy(() => solver[method](stones, options)));
      const stones = rivers.find(isStopped);
      if (!stones)
        throw failure(
          `${method} should throw MEMORY_LIMIT on some hard family, given ${inspect(options)}${ADVICE.MEMORY_LIMIT}`,
          rivers.at(-1)!,
        );
      verify(solver, stones);
    }
  },

  "a small river fits a small memory limit"(solver) {
    verify(solver, [0, 1, 3, 5, 6, 8, 12, 17], undefined, { maxMemoryBytes: 2 ** 17 });
    for (const { generate } of families) {
      verify(solver, generate(100, 1), undefined, { maxMemoryBytes: 2 ** 20 });
    }
  },

  "a memory limit never changes an answer"(solver) {
    for (const family of families) {
      const stones = family.generate(1000, 1);
      const truth = oracle(stones);
      verify(solver, stones, truth);
      for (let maxMemoryBytes = 1; maxMemoryBytes < 2 ** 22; maxMemoryBytes *= 3) {
        const fault = faultOn(solver, stones, truth, { maxMemoryBytes });
        if (!fault || isMemoryLimit(fault)) continue;
        throw failure(`${fault.why}, with maxMemoryBytes at ${maxMemoryBytes}`, stones, fault);
      }
    }
  },
};

for (const [code, inputs] of badStones) {
  errors[code] = (solver) => {
    for (const [stones, index] of inputs) assertThrows(solver, stones, undefined, code, index);
  };
}

export function assertThrows(
  solver: Solver,
  stones: unknown,
  options: unknown,
  code: ErrorCode,
  index?: number,
): void {
  for (const method of ["canCross", "solve"] as const) {
    const thrown = thrownBy(() => solver[method](stones as Stones, options as SolveOptions));
    const { cause } = thrown ?? {};
    if (cause instanceof FrogJumpError && cause.code === code && cause.index === index) continue;
    const at = index === undefined ? "" : ` at index ${index}`;
    const given = options === undefined ? "" : ` given ${inspect(options)}`;
    const instead = thrown ? `, and threw ${cause}` : (ADVICE[code] ?? "");
    throw new Error(
      `${method} should throw ${code}${at}${given}${instead}\n${showRiver(stones)}`,
      thrown,
    );
  }
}

function namesTheCall(error: unknown): boolean {
  if (!(error instanceof FrogJumpError && error.code === "INVALID_OPTION")) return false;
  return /canCross|shortestRoute/.test(error.message);
}

function isMemoryLimit(thrown: { cause?: unknown } | undefined): boolean {
  return thrown?.cause instanceof FrogJumpError && thrown.cause.code === "MEMORY_LIMIT";
}

function thrownBy(call: () => unknown): { cause: unknown } | undefined {
  try {
    call();
    return undefined;
  } catch (cause) {
    return { cause };
  }
}
