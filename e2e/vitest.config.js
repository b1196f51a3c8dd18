import { defineConfig } from "vitest/config";
import { shared } from "../vitest.config.js";

// These install and build real copies, or judge whole solutions in every language, which takes minutes.
export default defineConfig({
  ...shared,
  test: {
    ...shared.test,
    include: ["**/e2e/*.test.ts"],
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
