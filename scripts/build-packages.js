// Builds every package through turbo, with its telemetry off, and keeps standard output clear.
import { spawnSync } from "node:child_process";

const { status } = spawnSync("turbo run build --output-logs=errors-only", {
  shell: true,
  stdio: ["ignore", 2, 2],
  env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1" },
});
process.exitCode = status ?? 1;
