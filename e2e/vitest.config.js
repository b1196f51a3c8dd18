import config from "../vitest.config.js";

// The slow tests. Most install and build real copies, or judge whole solutions, which takes minutes.
const slow = { include: ["**/e2e/*.test.ts"], testTimeout: 600_000, hookTimeout: 600_000 };

export default { ...config, test: { ...config.test, ...slow } };
