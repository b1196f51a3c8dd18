import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test, vi } from "vitest";
import { driver, languageOf, Room, Sandbox, Session, textOf } from "../src/index.js";

const required = process.env.REQUIRE_TOOLCHAINS;
const sandbox = await Sandbox.open().catch((error) => {
  // If bubblewrap can confine anything here, the fault is ours.
  const flags =
    "--unshare-all --unshare-user --disable-userns --ro-bind / / --proc /proc --dev /dev true";
  if (required || spawnSync("bwrap", flags.split(" ")).status === 0) throw error;
  console.warn(`Skipping the tests of confinement: ${error.message}.`);
});

const folder = mkdtempSync(join(tmpdir(), "frog-jump-"));
const secret = join(folder, "secret.txt");
writeFileSync(secret, "private");
vi.stubEnv("FROG_SECRET", "private");
const server = createServer((socket) => socket.on("error", () => {}).end()).listen(0, "127.0.0.1");
await once(server, "listening");
const { port } = server.address();
afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

async function start(name, source, within, bounds = {}) {
  const file = join(folder, name);
  writeFileSync(file, source);
  const room = new Room({ file, helpers: [] }, within);
  return Session.start(await languageOf(file).build(room), { timeout: 60, ...bounds });
}

/** Its answers on rivers of 1 to `count` stones. */
async function answers(session, count = 1) {
  try {
    await session.load(Array.from({ length: count }, (_, last) => [...Array(last + 1).keys()]));
    return (await session.call("canCross")).answers.flat();
  } finally {
    await session.stop();
  }
}

// By the number of stones, each says whether it can: read the file, see the variable, reach the
// server, append to the file, and write in its working folder.
const PROBES = {
  node: [
    "probe.mjs",
    `import fs from "node:fs"; import net from "node:net";
    const reached = await new Promise((done) => net.connect(${port}, "127.0.0.1", () => done(true)).on("error", () => done(false)));
    const can = (act) => { try { act(); return true; } catch { return false; } };
    export const canCross = (s) => [can(() => fs.readFileSync("${secret}")), "FROG_SECRET" in process.env, reached,
      can(() => fs.openSync("${secret}", "r+")), can(() => fs.writeFileSync("output.txt", ""))][s.length - 1];`,
  ],
  python3: [
    "probe.py",
    `import os, socket
def canCross(s):
    acts = [lambda: open("${secret}"), lambda: os.environ["FROG_SECRET"], lambda: socket.create_connection(("127.0.0.1", ${port})),
            lambda: open("${secret}", "r+"), lambda: open("output.txt", "w")]
    try: return bool(acts[len(s) - 1]())
    except Exception: return False`,
  ],
  "c++": [
    "probe.cpp",
    `#include <arpa/inet.h>
    bool canCross(vector<int>& s) {
      sockaddr_in to{AF_INET, htons(${port}), {htonl(INADDR_LOOPBACK)}};
      bool can[] = {!!fopen("${secret}", "r"), !!getenv("FROG_SECRET"), !connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&to, sizeof to),
        !!fopen("${secret}", "r+"), !!freopen("output.txt", "w", stdout)};
      return can[s.size() - 1];
    }`,
  ],
  javac: [
    "probe.java",
    `class Solution { boolean canCross(int[] s) { try { switch (s.length) {
      case 1: return new java.io.FileReader("${secret}") != null;
      case 2: return System.getenv("FROG_SECRET") != null;
      case 3: return new java.net.Socket("127.0.0.1", ${port}) != null;
      case 4: return new java.io.File("${secret}").canWrite();
      default: return new java.io.FileWriter("output.txt") != null;
    } } catch (Exception error) { return false; } } }`,
  ],
};

for (const [tool, [name, source]] of Object.entries(PROBES)) {
  describe.runIf(required || spawnSync(tool, ["--version"]).status === 0).concurrent(tool, () => {
    test.runIf(sandbox)("confined, it can only write in its own folder", async () => {
      const session = await start(name, source, sandbox);
      expect(await answers(session, 5)).toEqual([false, false, false, false, true]);
    });

    // This shows that the probe can succeed.
    test("unconfined, it has its own folder and a clean environment, and can do the rest", async () => {
      const session = await start(`free-${name}`, source);
      expect(await answers(session, 5)).toEqual([true, false, true, true, true]);
      expect([...readdirSync(folder), ...readdirSync(".")]).not.toContain("output.txt");
    });
  });
}

describe.runIf(sandbox).concurrent("in the sandbox", () => {
  const failure = (name, body, bounds) =>
    start(name, `function canCross() { ${body} }`, sandbox, bounds)
      .then(answers)
      .catch((error) => error);

  test.runIf(required || spawnSync("c++", ["--version"]).status === 0)(
    "a compiler cannot quote a private file",
    async () => {
      const error = await start("quote.cpp", `#include "${secret}"`, sandbox).catch(
        (error) => error,
      );
      expect(error.message).toContain("needs the file");
    },
  );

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

  describe.runIf(required || spawnSync("python3", ["-V"]).status === 0)("Python", () => {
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
