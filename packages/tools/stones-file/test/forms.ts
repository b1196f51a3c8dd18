// Files of every form, made from rivers and their answers. A list stands between « and ».
import fc from "fast-check";

const list = (stones, gap = ",", [open, close] = "[]") => `${open}«${stones.join(gap)}»${close}`;
const wrapped = (stones, gap, end) =>
  stones
    .map((at, stone) => at + (stone % 10 === 9 ? end : gap))
    .join("")
    .replace(/\D+$/, "");
const lines =
  (write, gap = "\n") =>
  (cases) =>
    cases.map(({ stones, answer }, at) => write(stones, answer, at + 1)).join(gap);
const title = (answer) => (answer ? "True" : "False");

/** Each has a name, a writer, and whether it holds only `one` river and states `answers`. */
// biome-ignore format: a form to a line
export const forms = [
  ...[",", ", ", ";", " ", "\t", "\n", "\r\n", ",\n"].map((gap) =>
    [`bare, by ${JSON.stringify(gap)}`, ([{ stones }]) => `«${stones.join(gap)}»\n`, "one"]),
  ["wrapped", ([{ stones }]) => `«${wrapped(stones, ", ", ",\n")}»`, "one"],
  ["a column with a header", ([{ stones }]) => `Survey\nof\nthe\nriver\nposition\n«${stones.join("\n")}»`, "one"],
  ["bullets", ([{ stones }]) => `- «${stones.join("\n- ")}»`, "one"],
  ...[",", ";", "\t"].map((gap) =>
    [`a table, by ${JSON.stringify(gap)}`, ([{ stones }]) => `id${gap}POSITION${gap}note\n${stones.map((at, row) => [row, `«${at}»`, '"a, b"'].join(gap)).join(`\n${gap}${gap}\n`)}`, "one"]),
  ["a Markdown table of one river", ([{ stones }]) => `| note | stone |\n|---|--:|\n${stones.map((at) => `| a | «${at}» |\n`).join("")}`, "one"],
  ["counted", lines((stones) => `${stones.length}\n«${stones.join(" ")}»`), "counted"],
  ["counted, with cases", (cases) => `${cases.length}\n${lines((stones) => `${stones.length} «${stones.join(" ")}»`)(cases)}`, "counted"],
  ["counted, with answers", lines((stones, answer) => `${stones.length}\n«${stones.join(" ")}»\n${answer}`), "counted answers"],
  ["records, a stone to each", ([{ stones }]) => `[${stones.map((at, id) => `{"id":${id},"position":«${at}»}`)}]`, "one"],
  ["the same as JSON Lines", ([{ stones }]) => stones.map((at) => `{"Position":«${at}»}`).join("\n"), "one"],
  ["YAML", lines((stones, answer) => `- stones: ${list(stones)}\n  expected: ${answer}`), "answers"],
  ["a labelled row", ([{ stones }]) => `stones = «${stones.join(", ")}»`, "one"],
  ["a bare list and its answer", ([{ stones, answer }]) => `«${stones.join(" ")}»\nOutput: ${answer}`, "one answers"],
  ["a list per line", lines((stones) => list(stones)), ""],
  ["tuples", lines((stones) => list(stones, ", ", "()")), ""],
  ["alternate lines", lines((stones, answer) => `${list(stones, ", ")}\n${answer}`), "answers"],
  ["answers first", lines((stones, answer) => `${answer} ${list(stones)}`), "answers"],
  ["a JSON array", (cases) => `[\n${lines((stones) => list(stones, ",\n  "), ",\n")(cases)}\n]`, ""],
  ["JSON Lines", lines((stones, answer, id) => `{"id":${id},"ids":[2,1],"stones":${list(stones)},"expected":${answer}}`), "answers"],
  ["records in a record", (cases) => `{"cases":[${lines((stones, answer) => `{"output":${answer},"input":${list(stones)}}`, ",")(cases)}]}`, "answers"],
  ["lists in strings", lines((stones, answer) => `{"input":"${list(stones)}","expected_output":"${answer}"}`), "answers"],
  ["CSV", (cases) => `id,stones,expected\n${lines((stones, answer, id) => `${id},"${list(stones)}",${answer}`)(cases)}`, "answers"],
  ["CSV, answers first", (cases) => `expected,stones\n${lines((stones, answer) => `${answer},"${list(stones)}"`)(cases)}`, "answers"],
  ["a statement", lines((stones, answer, at) => `Example ${at}:\n\nInput: stones = ${list(stones)}\nOutput: ${answer}\nExplanation: it is true that stones[1] is near.\n`), "answers"],
  ["Markdown", lines((stones, answer) => `- **Input:** \`${list(stones)}\`\n- **Output:** \`${answer}\``), "answers"],
  ["a Markdown table", lines((stones, answer) => `| ${list(stones)} | ${answer} |`), "answers"],
  ["HTML", lines((stones, answer) => `<pre><strong>Input:</strong> stones = ${list(stones)}\n<strong>Output:</strong> <span class="io">${answer}</span></pre>`), "answers"],
  ["a failed run", lines((stones, answer) => `Input\nstones =\n${list(stones)}\nOutput\n${!answer}\nExpected\n${answer}`), "answers"],
  ["Python", (cases) => `def f(s):\n    return go(s[0])\n${lines((stones, answer) => `assert f(${list(stones, ", ")}) == ${title(answer)}`)(cases)}`, "answers"],
  ["Java", lines((stones, answer) => `assertEquals(${answer}, s.canCross(new int[]${list(stones, ", ", "{}")}));`), "answers"],
  ["a log", lines((stones, answer) => `[09:41:07] [DEBUG] ${list(stones)} -> ${answer}`), "answers"],
  ["List.of", lines((stones) => `var stones = List.of${list(stones, ", ", "()")};`), ""],
];

const stones = fc
  .array(fc.integer({ min: 1, max: 300 }), { minLength: 3, maxLength: 60, size: "max" })
  .map((gaps) => [0, ...gaps].map((_, stone) => gaps.slice(0, stone).reduce((a, b) => a + b, 0)));
export const cases = fc.array(fc.record({ stones, answer: fc.boolean() }), {
  minLength: 1,
  maxLength: 4,
});
export const unmarked = (text) => text.replace(/[«»]/g, "");
