import { families } from "@frog-jump/rivers";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { fragmentOf, stateAt } from "../src/address.js";
import { AddressBar } from "../src/address-bar.js";
import { jumped, pathOf } from "../src/game.js";
import { EXAMPLES, RANDOM, riverOf, SIZES } from "../src/sources.js";
import { chosen, INITIAL, typed } from "../src/state.js";

const played = [1, 3].reduce(jumped, INITIAL);

test.each([
  ["nothing", INITIAL],
  ["a tab and a step", { ...INITIAL, mode: "step", step: 3 }],
  ["a game", played],
  ["another river's game", typed(played, "-4, 7")],
  ["a fault", typed(played, "0 1 & oops #")],
  ["a text with a note", typed(INITIAL, "Survey\n0\n1\n3")],
  ["several rivers", typed(INITIAL, "[0,1] [0,2]")],
])("an address keeps %s", (_, state) => expect(stateAt(fragmentOf(state))).toEqual(state));

test.each([RANDOM, ...EXAMPLES.keys(), ...families.map(({ name }) => name)])(
  "an address keeps the choice of %s, at any size",
  (source) => {
    for (const size of SIZES) {
      const state = { ...INITIAL, ...chosen(riverOf(source, size), source), size };
      expect(stateAt(fragmentOf(state))).toMatchObject({ source, size });
    }
  },
);

test.each([
  ["0,1,3,9&path=0,1,9", { game: { stones: [0, 1, 3, 9], path: [0, 1] } }],
  ["0,1&path=5,x", { game: { path: [0] } }],
  ["0,1&path=0,1&on=0,x", { game: undefined }],
  ["0,1&step=77&tab=fly&size=7", { step: 0, mode: "make", size: 20 }],
  ["0,1&example=ramp", { source: "" }],
  ["0,1&example=constructor", { source: "" }],
  ["0,%E0", { fault: expect.stringContaining('"%E0"'), stones: INITIAL.stones }],
])("of %s, what does not fit is left out", (fragment, expected) => {
  expect(stateAt(fragment)).toMatchObject(expected);
});

test("a game is not moved onto the river that is shown", () => {
  expect(pathOf(stateAt("0,1,3&path=0,1&on=0,1,3,6"))).toEqual([0]);
});

describe("the address bar", () => {
  beforeEach(() => vi.useFakeTimers());
  afterEach(() => vi.useRealTimers());

  /** As Safari's, it throws past a number of calls in 30 seconds. */
  function browser(limit) {
    const times = [];
    const seen = { steps: ["#"], refusals: 0 };
    const writer = (replaced) => (_, __, address) => {
      if (times.filter((time) => time > Date.now() - 30_000).length >= limit) {
        seen.refusals++;
        throw new Error("SecurityError");
      }
      times.push(Date.now());
      seen.steps.splice(seen.steps.length - replaced, replaced, address);
    };
    return { seen, bar: new AddressBar({ pushState: writer(0), replaceState: writer(1) }) };
  }
  function drag(bar, isNew = false) {
    for (let frame = 1; frame <= 4000; frame++) {
      bar.write(`${frame}`, isNew);
      vi.advanceTimersByTime(16);
    }
  }

  test.each([false, true])(
    "keeps well under 100 calls, and is right within a second; new steps: %s",
    (isNew) => {
      const { bar, seen } = browser(70);
      drag(bar, isNew);
      vi.advanceTimersByTime(1000);
      expect([seen.steps.at(-1), seen.refusals]).toEqual(["#4000", 0]);
    },
  );

  test("ends up right though the browser throws", () => {
    const { bar, seen } = browser(5);
    drag(bar);
    vi.runAllTimers();
    expect(seen).toEqual({ steps: ["#4000"], refusals: expect.toSatisfy((count) => count > 0) });
  });

  test("finishes one step before it starts the next", () => {
    const { bar, seen } = browser(100);
    drag(bar);
    bar.write("tab", true);
    bar.write("jump", false);
    vi.runAllTimers();
    expect(seen.steps).toEqual(["#4000", "#jump"]);
  });

  test("does not overwrite an address that the user has gone to", () => {
    const { bar, seen } = browser(100);
    drag(bar);
    bar.write("late", false);
    bar.forget();
    vi.runAllTimers();
    expect(seen.steps).not.toContain("#late");
  });
});
