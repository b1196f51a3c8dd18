import { defineConfig } from "vitest/config";
import { SOURCE } from "./scripts/workspace.js";

// The tests start hundreds of processes, and certificates double the time that each takes.
delete process.env.NODE_EXTRA_CA_CERTS;
// pnpm sets this for vitest. With it, those processes would find modules that a user's do not.
delete process.env.NODE_PATH;

// This builds nothing, so it suits `pnpm watch` and the replay of a failure. The other configurations add to it.
export default defineConfig({
  ssr: { resolve: { conditions: [SOURCE, "node"] } },
  test: {
    include: ["**/test/**/*.test.ts"],
    exclude: ["**/node_modules/**", "scripts/template/**", "build/**"],
    testTimeout: 180_000,
    maxWorkers: "100%",
    reporters: ["dot"],
  },
});
