// Builds published packages through turbo, with its telemetry off. It is silent unless it is slow or fails.
import { exec } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import "./build-wasm.js";
import { entriesOf, failureIn, published, ROOT } from "./workspace.js";

const SLOW_MS = 3000;

/**
 * If one fails, this prints why and ends the process. Declarations take most of the time, and only a user of the package needs them.
 * @param {string[]} names Their folders' names. Those of packages that are not published are passed over.
 */
export async function buildPackages(names, { withDeclarations = false } = {}) {
  const chosen = published.filter(({ name }) => names.includes(name));
  if (chosen.length === 0) return;
  const failures = chosen.map(({ folder }) => failureIn(folder));
  for (const file of failures) rmSync(file, { force: true });

  const notice = setTimeout(() => console.error("Building the packages…"), SLOW_MS);
  try {
    const filters = chosen.map(({ manifest }) => `--filter=${manifest.name}`);
    await turbo(`run build --output-logs=errors-only ${filters.join(" ")}`, withDeclarations);
  } catch (error) {
    const { stdout, stderr } = Object(error);
    const reasons = failures.filter(existsSync).map((file) => readFileSync(file, "utf8"));
    console.error([...new Set(reasons)].join("\n") || stdout + stderr);
    process.exit(1);
  }
  clearTimeout(notice);

  // From its cache, turbo only adds files.
  for (const { folder, manifest } of chosen) {
    const endings = withDeclarations ? [".js", ".d.ts"] : [".js"];
    const due = entriesOf(manifest).flatMap((entry) => endings.map((ending) => entry + ending));
    for (const file of readdirSync(join(folder, "dist")))
      if (!due.includes(file)) rmSync(join(folder, "dist", file), { recursive: true });
  }
}

/**
 * @param {string} args
 * @param {boolean} withDeclarations
 */
function turbo(args, withDeclarations) {
  // turbo starts the first `pnpm` on the PATH with no shell. Where npm has run no install script, that one
  // is a stand-in which needs a shell, so the real program, which started us, goes before it.
  const { npm_execpath: pnpm, PATH } = process.env;
  const env = {
    ...process.env,
    PATH: pnpm ? dirname(pnpm) + delimiter + PATH : PATH,
    TURBO_TELEMETRY_DISABLED: "1",
    WITHOUT_DECLARATIONS: withDeclarations ? undefined : "1",
    BUILD_STARTED: `${Date.now() + 1}`,
  };
  return promisify(exec)(`turbo ${args}`, { cwd: ROOT, env, maxBuffer: Infinity });
}
