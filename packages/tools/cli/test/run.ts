import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll } from "vitest";

export const command = join(import.meta.dirname, "../../../../dist/frog-jump.js");

/** A temporary folder, and the command run as `pnpm solve` is when it is typed there. */
export function workspace() {
  const folder = mkdtempSync(join(tmpdir(), "frog-jump-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  async function run(args, input = "", more = {}) {
    const env = { ...process.env, npm_package_name: "frog-jump", INIT_CWD: folder, ...more };
    const list = Array.isArray(args) ? args : args.split(" ").filter(Boolean);
    const child = spawn(process.execPath, [command, ...list], { env });
    child.stdin.on("error", () => {}).end(input);
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    return { status, stdout, stderr };
  }
  const write = (name, content) => {
    writeFileSync(join(folder, name), content);
    return name;
  };
  return { folder, run, write };
}
