import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

/** What a program prints, in a process of its own that can look inside V8. */
function printed(body) {
  const input = `
    import * as routes from "${new URL("../dist/index.js", import.meta.url)}";
    const ramp = (length) => { const stones = []; for (let k = 0; k < length; k++) stones.push((k * (k + 1)) / 2); return stones; };
    ${body}`;
  const flags = [
    "--allow-natives-syntax",
    "--expose-gc",
    "--no-concurrent-recompilation",
    "--input-type=module",
  ];
  return JSON.parse(execFileSync(process.execPath, flags, { input }));
}

test("reachable is charged at least what its result holds", () => {
  const [held, code] = printed(`
    const stones = ramp(200_000);
    const used = () => (gc(), process.memoryUsage().heapUsed);
    const before = used();
    const table = routes.reachable(stones);
    const held = used() - before;
    try { routes.reachable(stones, { maxMemoryBytes: held }); } catch ({ code }) { console.log(JSON.stringify([held, code, table.length])); }`);
  expect([held > 1e7, code]).toEqual([true, "MEMORY_LIMIT"]);
});

test("boxed arrays and bad ones never make it box the next caller's numbers", () => {
  const isPlain = printed(`
    import * as auto from "${new URL("../../auto/dist/index.js", import.meta.url)}";
    const asks = [auto.solve, auto.canCross, routes.obstacle];
    const decoyed = (length) => [0, 1, 2].concat(ramp(length).slice(2));
    for (const plain of [ramp(70_000), decoyed(70_000), decoyed(2000)]) {
      for (const stones of [plain, structuredClone(plain), plain.with(-1, "a")].flatMap((one) => Array(9).fill(one)))
        for (const ask of asks) try { ask(stones); } catch {}
    }
    console.log(JSON.stringify([ramp(80_000), decoyed(80_000)].flatMap((stones) => asks.map((ask) => (ask(stones), %HasDoubleElements(stones))))));`);
  expect(isPlain).toEqual(Array(6).fill(true));
});
