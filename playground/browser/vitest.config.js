import { defineConfig } from "vitest/config";
import { shared } from "../../vitest.config.js";

// These tests need Chromium, so they are apart from the others, which need only Node.
export default defineConfig({
  plugins: shared.plugins,
  test: {
    include: ["playground/browser/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
