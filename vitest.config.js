import { existsSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

// The tests start hundreds of processes, and certificates double the time that each takes.
delete process.env.NODE_EXTRA_CA_CERTS;
// pnpm sets this for vitest. With it, those processes would find modules that a user's do not.
delete process.env.NODE_PATH;

/** Resolves `@frog-jump/NAME` and `@frog-jump/NAME/FILE` to source, so watch mode needs no build. */
function resolveId(id) {
  const [scope, name, file = "index"] = id.split("/");
  if (scope !== "@frog-jump") return undefined;
  return ["packages", "packages/tools"]
    .map((folder) => join(import.meta.dirname, folder, name, `src/${file}.ts`))
    .find(existsSync);
}

/** What every kind of test shares. */
export const shared = {
  plugins: [{ name: "workspace-source", enforce: "pre", resolveId }],
  test: {
    exclude: ["**/node_modules/**", "scripts/template/**", "build/**"],
    testTimeout: 180_000,
    maxWorkers: "100%",
  },
};

/** The command is built only if one of these is to run. */
const OF_COMMAND = ["packages/tools/cli/test/*.test.ts", "test/cut-short.test.ts"];

export default defineConfig({
  ...shared,
  test: {
    ...shared.test,
    projects: [
      {
        extends: true,
        test: { name: "packages", include: ["**/test/**/*.test.ts"], exclude: OF_COMMAND },
      },
      {
        extends: true,
        test: { name: "command", include: OF_COMMAND, globalSetup: "test/build-command.js" },
      },
    ],
  },
});
