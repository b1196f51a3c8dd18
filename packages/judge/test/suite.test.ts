import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { cases } from "../src/cases.js";
import { checks } from "../src/checks.js";
import { faults } from "./faults.js";
import { faultySolver } from "./faulty-solver.js";

afterEach(() => {
  fc.resetConfigureGlobal();
  vi.unstubAllEnvs();
});

// With no fault switched on it passes, so each rejection below is the fault's doing.
test.each(Object.keys(checks))("a right solver passes %s", (name) => checks[name](faultySolver()));

describe("the suite rejects a solver that", () => {
  test.each(faults)("%s", (_, prefix, fault) => {
    fc.configureGlobal({ endOnFailure: true });
    const check = checks[Object.keys(checks).find((name) => name.startsWith(prefix))];
    expect(check).toBeDefined();
    expect(() => check(faultySolver(fault))).toThrow();
  });
});

test("every known mistake has a faulty solver", () => {
  const mistakes = cases.map(([why]) => why).filter((why) => why.startsWith("Mistake"));
  expect(mistakes.filter((why) => !faults.some(([, prefix]) => why.startsWith(prefix)))).toEqual(
    [],
  );
});

test("a failure prints the shrunk river and a command that replays it", () => {
  const name = "a single route, whole or less one stone";
  const failure = () => {
    try {
      checks[name](faultySolver({ allows: (to) => to.jump !== 7 }));
    } catch (error) {
      return error.message;
    }
  };
  const message = failure();
  const [, river, seed, path] = message.match(
    /river: (.*)\nReplay: FUZZ_SEED=(\S+) FUZZ_PATH=(\S+)/,
  );
  expect(JSON.parse(river).length).toBeLessThan(40);
  expect(message).toContain(`pnpm test packages/faulty -t "${name}"`);

  vi.stubEnv("FUZZ_SEED", seed);
  vi.stubEnv("FUZZ_PATH", path);
  expect(failure()).toContain(river);
});
