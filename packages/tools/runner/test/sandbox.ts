import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test, vi } from "vitest";
import { languageOf, Room, Sandbox, Session } from "../src/index.js";

const required = process.env.REQUIRE_TOOLCHAINS;
export const has = (tool) => required || spawnSync(tool, ["--version"]).status === 0;
export const sandbox = await Sandbox.open().catch((error) => {
  // If bubblewrap can confine anything here, the fault is ours.
  const flags =
    "--unshare-all --unshare-user --disable-userns --ro-bind / / --proc /proc --dev /dev true";
  if (required || spawnSync("bwrap", flags.split(" ")).status === 0) throw error;
  console.warn(`Skipping the tests of confinement: ${error.message}.`);
});

export const folder = mkdtempSync(join(tmpdir(), "frog-jump-"));
export const secret = join(folder, "secret.txt");
writeFileSync(secret, "private");
vi.stubEnv("FROG_SECRET", "private");
const server = createServer((socket) => socket.on("error", () => {}).end()).listen(0, "127.0.0.1");
await once(server, "listening");
const { port } = server.address();
afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

export async function start(name, source, within, bounds = {}) {
  const file = join(folder, name);
  writeFileSync(file, source);
  const room = new Room({ file, helpers: [] }, within);
  return Session.start(await languageOf(file).build(room), { timeout: 60, ...bounds });
}

/** Its answers on rivers of 1 to `count` stones. */
export async function answers(session, count = 1) {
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

/** Declares the tests of what a solution can reach, in the language that this tool runs. */
export function testReach(tool) {
  const [name, source] = PROBES[tool];
  describe.runIf(has(tool)).concurrent(tool, () => {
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
