// Tools that are installed in a roundabout way must still work in the sandbox.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, afterEach, describe, expect, test, vi } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "frog-jump-"));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.unstubAllEnvs());
const which = (name) => realpathSync(`${execFileSync("sh", ["-c", `command -v ${name}`])}`.trim());

function put(name, make) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  make(path);
  return path;
}
const script = (name, text) =>
  put(name, (path) => writeFileSync(path, `#!/bin/sh\n${text}`, { mode: 0o755 }));

/** The answer of a solution, with this folder first on the PATH. */
async function answerWith(bin, name, source) {
  vi.stubEnv("PATH", `${bin}:${process.env.PATH}`);
  // A tool is looked for only once.
  vi.resetModules();
  const { languageOf, Room, Sandbox, Session } = await import("../src/index.js");
  const file = put(name, (path) => writeFileSync(path, source));
  const room = new Room({ file, helpers: [] }, await Sandbox.open());
  const session = await Session.start(await languageOf(file).build(room), { timeout: 60 });
  await session.load([[0, 1]]);
  const { answers } = await session.call("canCross");
  await session.stop();
  return answers[0][0];
}

describe.runIf(process.env.REQUIRE_TOOLCHAINS)("in the sandbox", () => {
  const CPP = "bool canCross(vector<int>&) { return true; }";

  test("a venv that was made from a link to Python", async () => {
    const link = put("links/python3", (path) => symlinkSync(which("python3"), path));
    execFileSync(link, ["-m", "venv", "--without-pip", join(folder, "venv")]);
    const source = "def canCross(s): return sys.prefix.endswith('venv')";
    expect(await answerWith(join(folder, "venv/bin"), "a.py", source)).toBe(true);
  });

  test("a c++ that is a script, for a compiler that is installed elsewhere", async () => {
    const real = script(
      "opt/bin/cxx",
      `echo "InstalledDir: ${folder}/opt/bin" >&2; exec ${which("c++")} "$@"`,
    );
    const wrapper = script("wrapper/bin/c++", `exec ${real} "$@"`);
    expect(await answerWith(dirname(wrapper), "a.cpp", CPP)).toBe(true);
  });

  test("a tool that cannot be seen there is blamed on the sandbox", async () => {
    const hidden = script("hidden/cxx", `exec ${which("c++")} "$@"`);
    const wrapper = script("blind/bin/c++", `exec ${hidden} "$@"`);
    await expect(answerWith(dirname(wrapper), "b.cpp", CPP)).rejects.toThrow(
      /sandbox does not show.* --trust/,
    );
  });
});
