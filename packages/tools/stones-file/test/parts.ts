// Files put together from parts that people use, so that the right reading is known by construction.
import fc from "fast-check";

const pick = (...items) => fc.constantFrom(...items);
/** Mostly nothing, since a file with every part at once is rare. */
const sometimes = (...items) => fc.oneof({ arbitrary: pick(""), weight: 2 }, pick(...items));
const title = (answer) => (answer ? "True" : "False");

// biome-ignore format: parts read best in rows
const TITLES = sometimes(
  "Frog jump\n", "Exercise 4 (2025)\n", "River 2 (5 stones)\n", "Survey (2024)\n\n", "# My rivers\n",
  "// was [0, 2]\n", "Exported: December 25, 2026\n", "Frog's river\n-----\n", "Week 3, part 2\n",
  "2025-01-09 14:05\n", "青蛙过河\n", "/* [403] Frog Jump */\n", "Homework [draft]\n",
);
const ENDS = pick("\n", "\r\n");

const river = (least) =>
  fc
    .array(fc.integer({ min: 1, max: 9 }), { minLength: least - 1, maxLength: 20 })
    .map((gaps) => [0, ...gaps].map((_, stone) => gaps.slice(0, stone).reduce((a, b) => a + b, 0)));

// biome-ignore format: parts read best in rows
const bare = fc
  .record({
    head: TITLES,
    stones: river(3),
    layout: fc.oneof(
      fc.tuple(
        sometimes("stones = ", "Stones: ", "Stones ", "The stones are at ", "position,", "River 7,", "石头：", "Input: "),
        pick(",", ", ", " ", ";", "\t", "，", "、"),
      ),
      fc.tuple(sometimes("position\n", "Position (m)\n", "stones:\n"), pick("\n", ",\n")),
      pick(["- ", "\n- "], ["* ", "\n* "], ["stones:\n  - ", "\n  - "], ["id,position\n7,", "\n7,"]),
      pick(["Name;Stones\na;", "\nb (2);"], ["| note | position |\n|---|---|\n| a | ", " |\n| b | ", " |"]),
    ),
    tail: sometimes("\n", "\n\n", "\n# the end\n"),
  })
  .map(({ head, stones, layout: [before, gap, after = ""], tail }) => ({
    text: head + before + stones.join(gap) + after + tail,
    rivers: [{ stones }],
  }));

// biome-ignore format: parts read best in rows
const PREFIXES = sometimes(
  "[09:41:07] [DEBUG] ", "[2025-01-09 09:41:07] river ", "[3/7] ", "[ 50%] ", "[12.345] ", "09:41:07 INFO ",
  "1. ", "- ", "+", "> ", "stones = ", "Input: ", "Your input: ", "Case A: ", "输入：stones = ", "not easy: ",
);
// biome-ignore format: parts read best in rows
const SUFFIXES = fc.oneof(
  sometimes(",", ";", " # checked", " easy", " *tricky", " (new)", "\n14:05", "\n", "\n---").map((text) => [() => text]),
  pick(
    (answer) => ` ${answer}`, (answer) => ` -> ${title(answer)}`, (answer) => `,${answer}`,
    (answer) => ` ${answer} as we know`, (answer) => ` Expected: ${answer}`, (answer) => ` // ${answer}`,
    (answer) => `\n${answer}`, (answer) => `\nOutput: ${answer} because of the gaps`, (answer) => `\n输出：${answer}`,
    (answer) => `, # Output: ${answer}`, (answer) => `\nOutput: ${!answer}\nExpected: ${answer}`,
  ).map((write) => [write, true]),
);
const line = fc
  .tuple(PREFIXES, pick("[]", "[]", "{}", "()"), SUFFIXES)
  // After a word, round brackets with one number are an aside, and square ones a reference.
  .map(([prefix, [open, close], [suffix, states]]) => ({
    write: (list, answer) => prefix + open + list + close + suffix(answer),
    states,
    least: /river $|INFO $/.test(prefix) || (open === "(" && /\p{L}/u.test(prefix)) ? 2 : 1,
  }));

// biome-ignore format: a statement to a line
const statement = pick(
  (list, answer) => `assert f([${list}]) == ${title(answer)}`,
  (list, answer) => `assert f([${list}]) is ${title(answer)}, "not so"`,
  (list, answer) => `r = f([${list}])\nassert r == ${title(answer)}`,
  (list, answer) => `stones = [${list}]\nprint(f(stones))  # ${title(answer)}`,
  (list, answer) => `self.assert${title(answer)}(s.canCross([${list}]))`,
  (list, answer) => `assertEquals(\n  ${answer},\n  s.canCross(new int[]{${list}}));`,
  (list, answer) => `int[] a = {${list}};\nassertThat(s.canCross(a)).is${title(answer)}();`,
  (list, answer) => `assertTrue(s.canCross(List.of(${list})) == ${answer});`,
  (list, answer) => `EXPECT_${title(answer).toUpperCase()}(f(vector<int>{${list}}));`,
  (list, answer) => `assert_eq!(can_cross(vec![${list}]), ${answer});`,
  (list, answer) => `it("works", () => {\n  expect(f([${list}]))\n    .toBe(${answer});\n});`,
  (list, answer) => `{stones: []int{${list}}, want: ${answer}},`,
  (list, answer) => `console.log(f([${list}])); // should be ${answer}`,
  (list, answer) => `check(${list}) == ${title(answer)}`,
  (list, answer) => `not crossable?,"[${list}]",${answer}`,
).map((write) => ({ write, states: true, least: 2 }));
const named = pick("first[]", "check()").map((name) => ({
  write: (list) => name.slice(0, -1) + list + name.at(-1),
  least: 2,
}));

const bracketed = fc
  .tuple(
    fc.oneof(TITLES, sometimes("Rooms: 11, 14, 20\n", "@@ -1,1 +1,2 @@\n")),
    fc.oneof({ arbitrary: line, weight: 3 }, statement, statement, named),
    pick(",", ", ", " ", "，"),
  )
  .chain(([head, { write, states, least }, gap]) =>
    fc
      .array(
        fc.tuple(
          fc.oneof(
            river(least),
            river(least).map((all) => all.slice(0, least)),
          ),
          fc.boolean(),
        ),
        { minLength: 1, maxLength: 3 },
      )
      .map((cases) => ({
        text:
          head + cases.map(([stones, answer]) => `${write(stones.join(gap), answer)}\n`).join(""),
        rivers: cases.map(([stones, answer]) => ({ stones, ...(states && { answer }) })),
      })),
  );

export const files = fc
  .tuple(fc.oneof(bare, bracketed, bracketed), ENDS)
  .map(([{ text, rivers }, end]) => ({ text: text.replaceAll("\n", end), rivers }));
