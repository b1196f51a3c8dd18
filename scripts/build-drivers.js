// Builds the runner's drivers for use inside the workspace.
import { join } from "node:path";
import { drivers, ROOT, replace } from "./bundle.js";

const dist = join(ROOT, "packages/tools/runner/dist");
replace(join(dist, "drivers"), drivers(dist));
