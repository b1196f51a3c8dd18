import { describe, expect, test } from "vitest";
import { clicked, ghostsOf, unclicked } from "../src/clicks.js";
import { jumped, pathOf, rewound } from "../src/game.js";
import { chosen, INITIAL, typed } from "../src/state.js";

const on = (text) => typed(INITIAL, text);

describe("typing", () => {
  const stepped = { ...INITIAL, ...chosen([0, 1, 3], "an example"), step: 2 };

  test("another river starts its steps again, and is no example", () => {
    expect(typed(stepped, "0 1 3 6")).toMatchObject({ stones: [0, 1, 3, 6], step: 0, source: "" });
  });

  test("the same river in another way changes only the text", () => {
    expect(typed(stepped, "[0,1,3]")).toEqual({ ...stepped, text: "[0,1,3]" });
  });

  test("a fault leaves the river, and mending it leaves no trace", () => {
    const faulty = typed(stepped, "0, 1, 3, 2");
    expect(faulty).toMatchObject({ stones: [0, 1, 3], fault: expect.stringContaining("ascend") });
    expect(typed(faulty, stepped.text)).toEqual(stepped);
  });
});

describe("a game", () => {
  const RIVER = "0 1 3 6 10 15";
  const played = [1, 3, 6].reduce(jumped, on(RIVER));
  const others = [
    ["typed, and begins alike", typed(played, "0 1 3 6")],
    ["chosen", { ...played, ...chosen([0, 1, 3, 6, 10]) }],
    ["made by a click", clicked(played, 15)],
  ];

  test("takes only legal jumps", () => {
    expect(pathOf([15, 3, 6, 7, 10].reduce(jumped, played))).toEqual([0, 1, 3, 6, 10]);
  });

  test("can be taken back, as far as its start", () => {
    expect([1, 9].map((jumps) => pathOf(rewound(played, jumps)))).toEqual([[0, 1, 3], [0]]);
  });

  test.each(others)(
    "is not shown on a river that is %s, and comes back with its own",
    (_, other) => {
      expect(pathOf(other)).toEqual([0]);
      expect(pathOf(typed(rewound(other, 1), RIVER))).toEqual([0, 1, 3, 6]);
    },
  );

  test.each(others)("is given up for a move on a river that is %s", (_, other) => {
    expect(pathOf(typed(jumped(other, 1), RIVER))).toEqual([0]);
  });
});

describe("clicks in the picture", () => {
  const start = on("[0, 1, 3]");
  const edited = [0, 5, 3].reduce(clicked, start);

  test("add and remove stones, and the places of the removed are kept", () => {
    expect([edited.text, ghostsOf(edited)]).toEqual(["1, 5", [0, 3]]);
    expect(ghostsOf(clicked(edited, 0))).toEqual([3]);
  });

  test("are taken back one by one, to the text as it was typed", () => {
    const once = unclicked(edited);
    expect(once.text).toBe("1, 3, 5");
    expect(unclicked(unclicked(unclicked(once)))).toEqual(start);
  });

  test("have no hold on a text that was typed since", () => {
    const later = typed(edited, "1, 5, 9");
    expect([unclicked(later), ghostsOf(later)]).toEqual([later, []]);
    expect(unclicked(typed(later, edited.text)).text).toBe("1, 3, 5");
  });

  test.each([
    ["5", 5, "needs a stone"],
    ["[0,1] [0,2]", 1, "drop the others"],
    [`${[...Array(2000).keys()]}`, 2000, "at most 2000"],
  ])("are refused in case %#", (text, position, words) => {
    expect(clicked(on(text), position)).toEqual({
      ...on(text),
      notice: expect.stringContaining(words),
    });
  });
});
