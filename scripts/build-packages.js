// Builds every package through turbo, with its telemetry off. It is silent unless it is slow or fails.
import { exec } from "node:child_process";

const SLOW_MS = 3000;

const notice = setTimeout(() => console.error("Building the packages…"), SLOW_MS);
const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1" };
exec(
  "turbo run build --output-logs=errors-only",
  { env, maxBuffer: Infinity },
  (error, out, err) => {
    clearTimeout(notice);
    if (!error) return;
    process.stderr.write(out + err);
    process.exitCode = 1;
  },
);
