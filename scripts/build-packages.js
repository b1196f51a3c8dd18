// Builds every package through turbo, with its telemetry off. It is silent unless it is slow or fails.
import { exec } from "node:child_process";
import { delimiter, dirname } from "node:path";

const SLOW_MS = 3000;

const notice = setTimeout(() => console.error("Building the packages…"), SLOW_MS);
// turbo starts the first `pnpm` on the PATH with no shell. Where npm has run no install script, that one
// is a stand-in which needs a shell, so the real program, which started us, goes before it.
const { npm_execpath: pnpm, PATH } = process.env;
const path = pnpm ? dirname(pnpm) + delimiter + PATH : PATH;
const env = { ...process.env, PATH: path, TURBO_TELEMETRY_DISABLED: "1" };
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
