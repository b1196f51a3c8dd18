import { mergeConfig } from "vitest/config";
import config from "../vitest.config.js";

// pnpm test
export default mergeConfig(config, { test: { globalSetup: "test/build.js" } });
