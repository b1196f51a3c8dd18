import { arbitraries } from "@frog-jump/oracle";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as routes from "../src/index.js";

const { legalJumps, winChance } = routes;

function legal(stones, position, jump) {
  return [jump - 1, jump, jump + 1].filter((next) => next > 0 && stones.includes(position + next));
}

function chanceOf(stones, position, jump, known = new Map()) {
  if (position === stones.at(-1)) return 1;
  const key = `${position} ${jump}`;
  if (known.has(key)) return known.get(key);
  const onward = legal(stones, position, jump).map((next) =>
    chanceOf(stones, position + next, next, known),
  );
  known.set(
    key,
    onward.reduce((sum, one) => sum + one / onward.length, 0),
  );
  return known.get(key);
}

function agree(stones, position, jump) {
  const from = { position, jump };
  expect(legalJumps(stones, from)).toEqual(legal(stones, position, jump));
  expect(winChance(stones, { from })).toBeCloseTo(chanceOf(stones, position, jump), 12);
}

test("both agree with plain recursion, from the bank and from any state", () => {
  const rivers = fc.oneof(...Object.values(arbitraries));
  const anywhere = (stones, stone, jump) => {
    expect(winChance(stones)).toBeCloseTo(chanceOf(stones, stones[0], 0), 12);
    agree(stones, stones[stone % stones.length], jump);
  };
  fc.assert(fc.property(rivers, fc.nat(), fc.nat(9), anywhere), { seed: 1, numRuns: 300 });
});

test("they serve a frog that is too fast for the sweeps", () => {
  const stones = [0, 9999, 10_000, 10_001, 19_999, 20_000, 29_998, 30_000];
  expect(winChance(stones, { from: { position: 0, jump: 10_000 } })).toBeGreaterThan(0);
  agree(stones, 0, 10_000);
});

test.each([
  "canCross",
  "shortestRoute",
  "usableStones",
  "countRoutes",
  "winChance",
  "winningJumps",
  "legalJumps",
])("%s refuses a state in the wrong place, and shows the right call", (name) => {
  const state = { position: 1, jump: 1 };
  const [wrong, right] = name.endsWith("Jumps")
    ? [{ from: state }, "{ position, jump }"]
    : [state, "{ from: { position, jump } }"];
  const message = expect.stringContaining(`${name}(stones, ${right})`);
  expect(() => Reflect.get(routes, name)([0, 1, 3], wrong)).toThrow(
    expect.objectContaining({ code: "INVALID_OPTION", message }),
  );
});

test.each(Object.keys(routes).filter((name) => name !== "FrogJumpError"))(
  "%s honours a shared option from, or refuses it and names the call to use",
  (name) => {
    const level = [0, 1, 2, 3, 4, 6, 7];
    const options = { from: { position: 6, jump: 3 } };
    const state = name.endsWith("Jumps") ? [{ position: 1, jump: 1 }] : [];
    const ask = () => Reflect.get(routes, name)(level, ...state, options);
    const stuck = {
      canCross: false,
      shortestRoute: undefined,
      usableStones: [],
      countRoutes: 0n,
      winChance: 0,
    };
    const call = state.length > 0 ? `${name}(stones, { position` : "canCross(stones, { from })";
    const refusal = { code: "INVALID_OPTION", message: expect.stringContaining(call) };
    if (name in stuck) expect(ask()).toEqual(stuck[name]);
    else expect(ask).toThrow(expect.objectContaining(refusal));
  },
);

test("a frog in place of the options is refused too", () => {
  expect(() => routes.obstacle([0, 1], { position: 1, jump: 1 })).toThrow("{ from }");
});
