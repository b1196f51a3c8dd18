import { defineConfig } from "vitest/config";

// These tests install and build real copies, which takes minutes.
export default defineConfig({
  test: { include: ["e2e/*.test.ts"], testTimeout: 600_000, hookTimeout: 600_000 },
});
