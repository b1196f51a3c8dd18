import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { describe, expect, test, vi } from "vitest";
import { driver, textOf } from "../src/index.js";
import { answers, folder, has, sandbox, secret, start, testReach } from "./sandbox.js";

testReach("node");
testReach("python3");

describe.runIf(sandbox).concurrent("in the sandbox", () => {
  const failure = (name, body, bounds) =>
    start(name, `function canCross() { ${body} }`, sandbox, bounds)
      .then(answers)
      .catch((error) => error);

  test("all that it is shown is read-only", async () => {
    const library = join(folder, "node_modules");
    mkdirSync(library);
    const shown = JSON.stringify([library, driver("driver.py"), process.execPath, "/usr/share"]);
    const source = `const fs = require("fs");
      const canCross = (s) => { try { fs.accessSync([...${shown}, __filename][s.length - 1], fs.constants.W_OK); return true; } catch ({ code }) { return code === "ENOENT"; } };`;
    expect(await answers(await start("mounts.js", source, sandbox), 5)).toEqual(
      Array(5).fill(false),
    );
  });

  describe.runIf(has("python3"))("Python", () => {
    const python = (name, body) =>
      start(name, `def canCross(s):\n  ${body}`, sandbox).then(answers);

    test("may lock between processes", async () => {
      const body = "import multiprocessing; return multiprocessing.Lock().acquire()";
      expect(await python("lock.py", body)).toEqual([true]);
    });

    test("may have a hundred threads, and not a thousand", async () => {
      const threads = (count, seconds) =>
        `import threading, time; threading.stack_size(2**18)
  try: [threading.Thread(target=time.sleep, args=[99], daemon=True).start() for _ in range(${count})]
  finally: time.sleep(${seconds})
  return True`;
      expect(await python("few.py", threads(100, 0.3))).toEqual([true]);
      await expect(python("many.py", threads(1000, 50))).rejects.toThrow(
        "over 300 processes and threads",
      );
    });
  });

  test("the peak memory is the solution's, and not bubblewrap's", async () => {
    const session = await start(
      "peak.js",
      "const big = Buffer.alloc(2e8, 1), canCross = () => big[0] > 0;",
      sandbox,
    );
    expect(session.peakBytes).toBeGreaterThan(2e8);
    await session.stop();
  });

  test("the limits hold, and a signal keeps its name", async () => {
    expect(await failure("loop.js", "for (;;);", { timeout: 1 })).toMatchObject({
      status: "timeout",
    });
    const grow = "for (const all = []; ; ) all.push(Buffer.alloc(2 ** 20, 1));";
    expect(await failure("grow.js", grow, { megabytes: 200 })).toMatchObject({
      status: "out-of-memory",
    });
    expect((await failure("abort.js", "process.abort();")).message).toContain("SIGABRT");
    const fill = 'require("fs").writeFileSync("big", Buffer.alloc(1e8));';
    expect((await failure("fill.js", fill)).message).toContain("ENOSPC");
  });

  test("a detached helper does not outlive the solution", async () => {
    const mark = `frog-jump-helper-${process.pid}`;
    const isAlive = () =>
      readdirSync("/proc").some((pid) => textOf(`/proc/${pid}/cmdline`).includes(mark));
    const source = `require("child_process").spawn(process.execPath, ["-e", "setTimeout(() => {}, 1e5)", "${mark}"], { detached: true, stdio: "ignore" });
      function canCross() {}`;
    const session = await start("detach.js", source, sandbox);
    await vi.waitUntil(isAlive, 30_000);
    await session.stop();
    await vi.waitUntil(() => !isAlive(), 30_000);
    expect(readFileSync(secret, "utf8")).toBe("private");
  });
});

test.runIf(sandbox && has("prlimit"))("it opens under a low hard limit on processes", () => {
  const contents = 'import { Sandbox } from "../src/sandbox.js"; await Sandbox.open();';
  const [{ text: program }] = buildSync({
    stdin: { contents, resolveDir: import.meta.dirname },
    define: { "import.meta.dirname": JSON.stringify(import.meta.dirname) },
    conditions: ["@frog-jump/source"],
    bundle: true,
    format: "esm",
    platform: "node",
    write: false,
  }).outputFiles;
  const { status, stderr } = spawnSync(
    "prlimit",
    ["--nproc=399", process.execPath, "--input-type=module"],
    { input: program },
  );
  // On a busy machine the user may have that many threads already, and then nothing can start.
  expect(`${stderr}`).not.toContain("prlimit: failed to set");
  expect(status === 0 || process.getuid() !== 0).toBe(true);
});
