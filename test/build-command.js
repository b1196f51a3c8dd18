import { execFileSync } from "node:child_process";
import { join } from "node:path";

export function setup() {
  const script = join(import.meta.dirname, "../scripts/build-command.js");
  execFileSync(process.execPath, [script], { stdio: "inherit" });
}
