// Builds what the tests start: the command, the benchmark, and the drivers for the runner's own source.
import { join } from "node:path";
import "./build-bench.js";
import "./build-command.js";
import { drivers, replace } from "./bundle.js";
import { ROOT } from "./workspace.js";

const dist = join(ROOT, "packages/tools/runner/dist");
replace(dist, drivers(dist));
