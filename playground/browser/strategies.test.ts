import { answerFault, oracle, trials } from "@frog-jump/oracle";
import { families } from "@frog-jump/rivers";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { open } from "./browser.js";

const rivers = [
  ...[...trials("full", true)].map(({ stones }) => stones),
  ...families.map(({ generate }) => generate(3000, 1)),
].filter(({ length }) => length <= 3000);
const truths = rivers.map(oracle);

test.each(
  ["auto", "bitset-dp", "bitset-dp/portable", "list-dp", "memo-dfs", "bfs"].flatMap((name) =>
    [true, false].map((hasWebAssembly) => ({ name, hasWebAssembly })),
  ),
)(
  "$name agrees with the oracle, with WebAssembly: $hasWebAssembly",
  async ({ name, hasWebAssembly }) => {
    const { page } = await open("", { hasWebAssembly });
    const stdin = {
      contents: `export * from "@frog-jump/${name}"`,
      resolveDir: import.meta.dirname,
    };
    const options = { stdin, tsconfigRaw: {}, bundle: true, write: false, globalName: "strategy" };
    await page.addScriptTag({ content: buildSync(options).outputFiles[0].text });
    const ask = (text) => {
      let instances = 0;
      if (globalThis.WebAssembly) {
        const construct = (...args) => ++instances && Reflect.construct(...args);
        WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct });
      }
      const { canCross, solve, findsFewestJumps } = strategy.solver;
      const answers = JSON.parse(text).map((stones) => [canCross(stones), solve(stones)]);
      return JSON.stringify({ answers, findsFewestJumps, instances });
    };
    const { answers, findsFewestJumps, instances } = JSON.parse(
      await page.evaluate(ask, JSON.stringify(rivers)),
    );
    const faults = rivers.flatMap((stones, at) =>
      ["canCross", "solve"].flatMap(
        (method, which) =>
          answerFault(stones, truths[at], method, answers[at][which], findsFewestJumps) ?? [],
      ),
    );
    expect(faults).toEqual([]);
    if (name === "bitset-dp") expect(instances > 0).toBe(hasWebAssembly);
  },
);
