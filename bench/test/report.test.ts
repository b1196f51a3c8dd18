import { join } from "node:path";
import { families } from "@frog-jump/rivers";
import fc from "fast-check";
import { marked } from "marked";
import { describe, expect, test } from "vitest";
import { growth } from "../src/report/analysis.js";
import { comparison } from "../src/report/compare.js";
import { asCell, asParagraph } from "../src/report/escape.js";
import { markdown } from "../src/report/markdown.js";
import { plot } from "../src/report/plot/index.js";
import { summarise } from "../src/report/summary.js";
import { openingParts, terminal } from "../src/report/terminal.js";
import { loadResults } from "../src/results.js";

// Every later release must open these files, so they are never edited.
const [first, second] = await Promise.all(
  [1, 2].map((format) => loadResults(join(import.meta.dirname, `results-format-${format}.json`))),
);
const cell = (solver, medianMs, more = {}) => ({
  solver,
  river: "open",
  size: 1000,
  digest: "a",
  crossable: true,
  status: "ok",
  medianMs,
  roundsMs: [medianMs, medianMs, medianMs],
  peakBytes: 0,
  ...more,
});
const run = (...cells) => ({ ...second, notes: [], timeoutSeconds: 1, cells });
const detailed = (results) => terminal(results, true);
const failed = (solver, status, more) => cell(solver, 0, { status, detail: "no", ...more });
const advice = (...cells) => summarise(run(...cells)).advice;

test.each([first, second])(
  "format $formatVersion opens whole, and renders in every form",
  (saved) => {
    expect(saved.cells).toHaveLength(9);
    for (const render of [detailed, markdown]) {
      expect(render(saved)).toMatch(/dead-end growth.*n\^1\.\d\d/);
      expect(render(saved)).toContain("hang.js, timeout on dead-end 100");
    }
    expect(plot(saved)).toMatch(/^<svg xmlns.*>bitset-dp<.*hang.js: timeout at 100<.*>dead-end</s);
  },
);

test("format 1 shows its own figures, and is compared by the median of its rounds", () => {
  expect(terminal(first)).toMatch(/ 1\.35 µs ±59%.*\n.* 48\.4× /);
  for (const render of [terminal, markdown, plot])
    expect(render(first)).not.toMatch(
      /Pick|No real diff|Too noisy|\d–\d|95%|[*=?]\d+(\.\d+)? [µm]s/,
    );
  const now = cell("bitset-dp", 0.00227, { river: "dead-end", digest: first.cells[0].digest });
  expect(comparison(first, run(now))).toMatch(/2\.27 µs +2\.27 µs .* no change.*unpaired/s);
});

test.each([1, 1.5, 2])("the fit finds an exponent of %d", (exponent) => {
  const points = [100, 2000, 50_000].map((size) => ({ size, medianMs: 3e-4 * size ** exponent }));
  expect(growth(points)).toBeCloseTo(exponent, 9);
  expect(growth(points.slice(1))).toBeUndefined();
});

test("each of the three results has its mark, and ratios have intervals", () => {
  const clear = detailed(
    run(cell("a", 1), cell("b", 2, { roundsMs: [1.9, 2, 2.1] }), cell("map-of-sets", 250)),
  );
  expect(clear).toMatch(
    /\*1 ms +2 ms +250 ms\nover map-of-sets +250× <1 MB +125× <1 MB +1× <1 MB\n +250–250 +110–142\n/,
  );
  const tied = detailed(run(cell("a", 1), cell("b", 1.1, { roundsMs: [0.9, 1.1, 1.2] })));
  expect(tied).toMatch(/\?1 ms.*\?1.1 ms/);
  expect(detailed(run(cell("a", 1), cell("b", 1.05)))).toMatch(/=1 ms.*=1.05 ms/);
});

test("times and the star go by matching rounds, though the machine slowed down in later ones", () => {
  expect(detailed(run(cell("a", 3, { roundsMs: [1, 1, 1, 3, 3, 3, 3] }), cell("b", 2)))).toMatch(
    /\*1 ms +2 ms/,
  );
});

test("a solver that was wrong anywhere gets no star", () => {
  const wrong = cell("liar", 0, { river: "ramp", status: "wrong", detail: "no" });
  expect(detailed(run(cell("liar", 1), cell("b", 2), wrong))).toMatch(/ 1 ms +\*2 ms/);
});

test("many solvers with long names still fit 100 columns", () => {
  const cells = [...Array(11).keys()].map((n) =>
    cell(`${n}-${"x".repeat(30)}`, n + 1, { river: "r".repeat(60) }),
  );
  const report = `${detailed(run(...cells))}\n${comparison(run(...cells), run(...cells))}`;
  expect(Math.max(...report.split("\n").map(({ length }) => length))).toBeLessThanOrEqual(100);
  expect(report).toContain("11 ms");
});

test("a user's names stay text", () => {
  const results = run(
    cell("- `[a](b)&\\|<i>\x1b\x9b\n", 0, { status: "crash", detail: "\x07" }),
    cell("b", 1),
  );
  for (const render of [terminal, markdown, plot])
    expect(render(results)).not.toMatch(/(?!\n)\p{Cc}/u);
  expect(markdown(results)).toContain("\n- \\- `[a]\\(b)&\\\\|\\<i>\\u001b\\u009b\\u000a, crash");
  expect(plot(results)).toContain("&amp;\\|&lt;i&gt;");
});

test("Markdown leaves alone what is no markup", () => {
  const line = "my_levels_2.txt #1: *1 ms (3.4–4.2), <1 MB, >9× [0,1,3] auto@main C:\\dir & $5.";
  expect([asParagraph(line), asCell(line)]).toEqual([line, line]);
});

test("any text in Markdown renders as itself", () => {
  const pieces = [..."\\`*_[]()<>&|~#-+=!:;. a1", "www.", "http://", "&amp;", "a.b", "<a>"];
  const html = (text) =>
    text.replace(/[&<>]/g, (char) => `&${{ "&": "amp", "<": "lt", ">": "gt" }[char]};`);
  const rendersAsItself = (parts) => {
    const text = `${parts.join("")}z`.trim();
    expect(marked.parse(`- ${asParagraph(text)}`)).toContain(`<li>${html(text)}</li>`);
    expect(marked.parse(`| ${asCell(text)} |\n| - |`)).toContain(`<th>${html(text)}</th>`);
  };
  fc.assert(fc.property(fc.array(fc.constantFrom(...pieces)), rendersAsItself), {
    seed: 1,
    numRuns: 3000,
  });
});

test("a speed-up is over the faster plain solution, which is named; and a first call is shown", () => {
  const results = run(
    cell("a", 1, { firstMs: 9, loadMs: 4 }),
    cell("recursive", 3),
    cell("map-of-sets", 30, { loadMs: 16 }),
  );
  expect(detailed(results)).toMatch(
    /speed vs recursive.*\na +1 ms +3× +9 ms .*first 9 ms.*before the first call: a 4 ms\./s,
  );
  expect(markdown(results)).toMatch(/\| open 1k \| recursive \| +3× .*First call.*9 ms/s);
});

test("a busy machine is named before the advice", () => {
  for (const render of [terminal, markdown, plot]) {
    const [busy, quiet] = [0.6, 0.1].map((busyShare) =>
      render({ ...run(cell("a", 1)), busyShare }),
    );
    expect(busy.slice(0, busy.indexOf("Only a ran"))).toMatch(/was busy.* 60%/);
    expect(quiet).not.toContain("busy");
  }
});

test("one size is drawn as bars, with no warning", () => {
  const svg = plot(run(cell("a", 1), cell("b", 0, { status: "out-of-memory" })));
  expect(svg).toMatch(/aria-label="bar".*>1 ms<.*>out-of-memory</s);
  expect(svg).not.toContain("⚠");
});

describe("advice", () => {
  const ramp = { river: "ramp" };

  test.each([
    [[cell("a", 1), cell("b", 2), cell("c", 3)], "Pick a, 2× as fast as b (2–2)."],
    [[cell("a", 1), cell("b", 1.05), cell("c", 3)], "No real difference between a and b."],
    [[cell("a", 1), cell("auto", 1.05)], "No real difference between a and auto: use auto."],
    [
      [cell("a", 1), cell("b", 1.05), cell("c", 2, { roundsMs: [0.9, 2, 3] })],
      "Too noisy to choose between a, b, and c. Try --rounds 10.",
    ],
    [[cell("byte-table", 1), cell("a", 2), cell("b", 6)], "Pick a, 3× as fast as b (3–3)."],
    [[cell("recursive", 1), cell("a", 2)], "Only a ran, besides baselines."],
    [[cell("map-of-sets", 1)], "Only baselines ran, so there is nothing to choose."],
    [
      [failed("a", "crash"), cell("b", 2)],
      "Pick b, the only strategy that was right and finished.",
    ],
    [
      [cell("a", 1), failed("a", "wrong", ramp), cell("map-of-sets", 2)],
      "No strategy was right and finished every river.",
    ],
    [[cell("a", 1, { peakBytes: 6e6 }), cell("b", 2)], "Pick a, 2× as fast as b (2–2)."],
    [
      [cell("a", 1, { peakBytes: 21e6 }), cell("b", 2)],
      "Pick a, 2× as fast as b (2–2). For less memory, use b: <1 MB against 20 MB.",
    ],
  ])("case %#", (cells, words) => expect(advice(...cells)).toEqual([`open 1k: ${words}`]));

  test("goes by the worst case, and passes over a solver that failed", () => {
    const cells = [
      [cell("steady", 25), cell("steady", 20, ramp)],
      [cell("eager", 0.01), cell("eager", 100, ramp)],
      [cell("slow", 0.1), failed("slow", "timeout", ramp)],
    ];
    expect(terminal(run(...cells.flat()))).toMatch(
      /\nsteady +25 ms open.*\neager +100 ms ramp.*\nslow /,
    );
    expect(advice(...cells.flat())).toEqual([
      "hard families at 1k: Pick steady, 4× as fast as eager at worst (4–4).",
    ]);
  });

  test("gives no pick for a set of rivers that the run did not finish", () => {
    const places = [{ river: "random" }, {}, ramp];
    const cut = {
      ...run(...places.flatMap((at) => [cell("a", 1, at), cell("b", 2, at)])),
      interrupted: true,
    };
    const unfinished = [
      ["ramp", 1000],
      ["fork", 1000],
      ["fork", 50],
    ].map(([river, size]) => ({ river, size }));
    expect(summarise({ ...cut, unfinished }).advice).toEqual([
      "random 1k: Pick a, 2× as fast as b (2–2).",
      "hard families at 1k: No pick, since the run was cut short. Rivers measured: 1 of 3.",
      "fork 50: No pick, since the run was cut short. Rivers measured: 0 of 1.",
    ]);
    // An older file does not say what was left.
    expect(summarise(cut).advice[1]).toMatch(/No pick.* measured: 2\.$/);
  });

  test("is given for each size, and for each kind of river", () => {
    const places = [{}, { size: 50 }, { river: "random" }, { river: "my #1" }, { river: "my #2" }];
    const cells = places.flatMap((place, at) => [
      cell("a", at % 2 ? 9 : 1, place),
      cell("b", 2, place),
    ]);
    expect(advice(...cells).map((line) => line.split(",")[0])).toEqual([
      "open 1k: Pick a",
      "open 50: Pick b",
      "random 1k: Pick a",
      "my at 1000 to 9999 stones: Pick b",
    ]);
  });
});

describe("nothing drops out in silence", () => {
  const open = [cell("a", 1), cell("map-of-sets", 10)];
  const ramp = { river: "ramp" };

  test("a time-out of the textbook gives a bound", () => {
    const report = terminal(
      run(...open, cell("a", 2, ramp), failed("map-of-sets", "timeout", ramp)),
    );
    expect(report).toMatch(
      /\na +2 ms ramp +>500× map-of-sets.*On ramp 1k, the plain solutions timed/s,
    );
  });

  test("a river that the textbook skipped is named", () => {
    const report = terminal(
      run(...open, cell("a", 1, ramp), failed("map-of-sets", "skipped", ramp)),
    );
    expect(report).toMatch(/\na +1 ms open +10× .*Left out of the speed-ups: ramp 1k/s);
  });

  test("a shortcut is marked, and kept out of the summary", () => {
    const comb = { river: "comb", shortcut: true };
    const report = detailed(run(...open, cell("a", 1, comb), cell("map-of-sets", 999, comb)));
    expect(report).toMatch(
      /\na +1 ms +10×.*comb 1k \(shortcut\).*Left out of the summary: comb 1k/s,
    );
  });

  test("the user's own river gets its answer", () => {
    expect(terminal(run(cell("a", 1, { river: "my.txt", crossable: false })))).toContain(
      "my.txt cannot be crossed.",
    );
  });
});

test.each([
  ["within the least drift", cell("a", 12), "no change\n"],
  ["within its scatter", cell("a", 15, { roundsMs: [9, 15, 25] }), "no change\n"],
  ["of one round", cell("a", 50, { roundsMs: [50] }), /unknown +inconclusive/],
  ["slower", cell("a", 13), /1\.30× .* slower/],
  ["faster", cell("a", 5), /0\.50× .* faster/],
  ["that now fails", cell("a", 0, { status: "timeout" }), "now timeout"],
  ["on other stones", cell("a", 99, { digest: "b" }), "1 more have no saved cell"],
])("a comparison with a cell %s", (_, now, verdict) => {
  expect(comparison(run(cell("a", 10)), run(now))).toMatch(verdict);
});

test.each([
  [[1.14, 2.3, 4.64], "1.15× +1.13–1.18 +slower"],
  [[0.9, 1.8, 3.7], "0.90× +0.87–0.94 +faster"],
  [[0.93, 1.9, 3.7], "0.93× .* inconclusive"],
  [[0.9, 2.2, 4.2], "1.05× .* inconclusive"],
  [[0.99, 2.04, 4], "1× .* no change"],
  [[1.06, 2.12, 4.25], "1.06× .* no change"],
  [[1.09, 2.18, 4.4], "1.09× +1.08–1.11 +slower"],
])("against a ref, the rounds %j are paired with 1, 2 and 4", (roundsMs, verdict) => {
  const cells = [cell("a", 2, { roundsMs }), cell("a@main", 2, { roundsMs: [1, 2, 4] })];
  expect(terminal({ ...run(...cells), against: { ref: "main", commit: "abc" } })).toMatch(
    new RegExp(verdict),
  );
});

test("against a ref, the two times give the ratio, and only an open row brings a note", () => {
  const against = (roundsMs) => {
    const cells = [
      cell("a", 0, { roundsMs }),
      cell("a@main", 0, { roundsMs: [100, 100, 200, 200, 200] }),
    ];
    return terminal({ ...run(...cells), against: { ref: "main", commit: "abc" } });
  };
  // The medians alone would read 200 and 100.
  expect(against([100, 100, 100, 200, 200])).toMatch(
    /200 ms +200 ms +1× .*inconclusive.*More --rounds/s,
  );
  expect(against([50, 50, 100, 100, 100])).not.toContain("inconclusive");
});

test("a small run shows each figure once", () => {
  expect(terminal(run(cell("a", 1), cell("b", 7))).match(/7 ms/g)).toHaveLength(1);
});

test("a plot leads with the advice and the ranking, and a colour goes with a name", () => {
  const ramp = { river: "ramp" };
  const svg = plot(
    run(cell("bfs", 2), cell("mine.js", 1), cell("bfs", 5, ramp), cell("mine.js", 3, ramp)),
  );
  expect(svg).toMatch(/Pick mine.js.*slowest time.*>mine.js<.*>bfs<.*>3 ms<.*>5 ms<.*>1 ms</s);
  const colours = (text) => new Set(text.match(/hsl\(.*?\)|#e69f00/g));
  expect(colours(svg).size).toBe(2);
  expect(colours(plot(run(cell("auto", 1), cell("bfs", 1), cell("mine.js", 2))))).toEqual(
    colours(svg),
  );
});

test("Markdown leads with the advice, and has one figure to a cell", () => {
  const text = markdown(run(cell("a", 1), cell("b", 2), cell("map-of-sets", 4)));
  expect(text).toMatch(/^[^|]*Pick a/);
  expect(text).toMatch(/\| open 1k +\| map-of-sets \| +4× \| +2× \| +1× \|/);
});

describe("the default report", () => {
  const solvers = [
    "slow",
    "timed-out",
    "liar",
    "bitset-dp",
    "first",
    "auto",
    "meet-in-middle",
    "byte-table",
    "map-of-sets",
  ];
  const speeds = [40, 0.5, 0.1, 2, 1, 90, 3, 50, 100];
  const cells = families.flatMap(({ name: river }, at) =>
    solvers.map((solver, rank) => {
      const status = at === 2 && { "timed-out": "timeout", liar: "wrong" }[solver];
      const ms = speeds[rank] * (solver === "first" && at === 5 ? 1.5 : 1);
      return cell(solver, ms, { river, ...(status && { status, detail: "no" }) });
    }),
  );
  const random = [20, 200, 2000].flatMap((size) =>
    solvers.map((solver, rank) => cell(solver, speeds[rank], { river: "random", size })),
  );
  const isRight = ({ status }) => status !== "wrong";
  const report = terminal(run(...random, ...cells));
  const lines = report.split("\n");
  const hard = lines.slice(lines.findIndex((line) => line.startsWith("hard families")) + 1);

  test("its last table and all the advice fit a screen with seven strategies", () => {
    expect(hard.length).toBeLessThanOrEqual(30);
    expect(lines.filter(({ length }) => length > 100)).toEqual([]);
  });

  test("a set's table and advice are known once that set is done, and do not change", () => {
    const unfinished = families.map(({ name }) => ({ river: name, size: 1000 }));
    const soFar = openingParts({ ...run(...random), unfinished });
    expect(soFar.at(-1)).toMatch(/^random 2k +time.*\nrandom 2k: Pick [^\n]*$/s);
    expect(soFar).toEqual(openingParts(run(...random, ...cells.filter(isRight))).slice(0, -1));
  });

  test("ranks by the worst case, puts those that failed last, and says where each wins and loses", () => {
    expect(hard.slice(0, 9).map((line) => line.split(" ")[0])).toEqual([
      "first",
      "bitset-dp",
      "meet-in-middle",
      "slow",
      "byte-table",
      "auto",
      "map-of-sets",
      "timed-out",
      "liar",
    ]);
    expect(hard[0]).toMatch(/^first +1.5 ms tracks +66.7× map-of-sets +- +- +<1 MB$/);
    expect(hard[1]).toMatch(/^bitset-dp +2 ms open +50× map-of-sets +1.33× tracks +2× weir /);
    expect(hard[7]).toMatch(/^timed-out +TIMEOUT gravel +- /);
  });

  test("shows the random rivers first, and ends with advice for each group", () => {
    expect(lines[2]).toMatch(/^random 20 +time +speed vs map-of-sets +first +memory/);
    expect(lines.slice(-4).map((line) => line.split(",")[0])).toEqual([
      "random 20: Pick timed-out",
      "random 200: Pick timed-out",
      "random 2k: Pick timed-out",
      "hard families at 1k: Pick first",
    ]);
  });

  test("leaves the cells to --details, and to the saved table", () => {
    const all = [report, terminal(run(...cells), true), markdown(run(...cells))];
    expect(all.map((text) => text.match(/2\.5–2\.5/g)?.length)).toEqual([
      undefined,
      families.length,
      families.length,
    ]);
  });
});
