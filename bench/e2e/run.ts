import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll } from "vitest";

const RIGHT = new URL("../dist/baselines/byte-table.js", import.meta.url);

/** Source that stops the driver's clock, after which `spend(ms)` is all that moves it. */
export const FAKE_CLOCK =
  "let now = 0; function spend(ms) { now += ms; } performance.now = () => now;";

/** A temporary folder, and a program that starts as its pnpm script does when typed there. */
export function workspace(program) {
  const folder = mkdtempSync(join(tmpdir(), "frog-jump-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const write = (name, content) => writeFileSync(join(folder, name), content);

  function start(line, more = {}) {
    const env = { ...process.env, npm_package_name: "frog-jump", INIT_CWD: folder, ...more };
    // One round is enough, unless a test asks for more or measures nothing.
    const isBrief = program === "main.js" && !/--(rounds|from)|many/.test(line);
    const args = [...line.split(" "), ...(isBrief ? ["--rounds", "1"] : [])];
    const child = spawn(
      process.execPath,
      [join(import.meta.dirname, "../dist", program), ...args],
      { env },
    );
    const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
    return {
      child,
      result: ended.then(([stdout, stderr, [status]]) => ({ stdout, stderr, status })),
    };
  }
  return {
    folder,
    write,
    start,
    run: (line, env) => start(line, env).result,
    read: (name) => readFileSync(join(folder, name), "utf8"),
    /** A solution that is right, but for what `first` does. The judge tries no river of 777. */
    solution: (name, first, rest = "") =>
      write(
        name,
        `import { solver as right } from "${RIGHT}"; let calls = 0; ${rest}
        export function canCross(stones) { const ours = stones.length === 777; ${first}; return right.canCross(stones); }`,
      ),
  };
}
