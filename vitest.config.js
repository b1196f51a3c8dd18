import { join } from "node:path";
import { defineConfig } from "vitest/config";

// The tests start hundreds of processes, and certificates double the time that each takes.
delete process.env.NODE_EXTRA_CA_CERTS;

export default defineConfig({
  // Packages resolve to their source, so watch mode needs no build.
  resolve: {
    alias: [
      {
        find: /^@frog-jump\/([^/]+)$/,
        replacement: join(import.meta.dirname, "packages/$1/src/index.ts"),
      },
      {
        find: /^@frog-jump\/([^/]+)\/([^/]+)$/,
        replacement: join(import.meta.dirname, "packages/$1/src/$2.ts"),
      },
    ],
  },
  test: {
    include: ["**/test/**/*.test.ts"],
    exclude: ["**/node_modules/**", "scripts/template/**"],
    testTimeout: 60_000,
    maxWorkers: "100%",
  },
});
