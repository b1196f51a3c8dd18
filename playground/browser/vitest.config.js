import config from "../../vitest.config.js";

// These tests need Chromium, so they are apart from the others, which need only Node.
const browser = {
  include: ["playground/browser/*.test.ts"],
  hookTimeout: 120_000,
  expect: { poll: { timeout: 30_000 } },
};

export default { ...config, test: { ...config.test, ...browser } };
