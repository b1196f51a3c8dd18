import { defineConfig } from "vitest/config";
import { shared } from "../vitest.config.js";

// The slow tests. Most install and build real copies, or judge whole solutions, which takes minutes.
export default defineConfig({
  ...shared,
  test: {
    ...shared.test,
    include: ["**/e2e/*.test.ts"],
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
