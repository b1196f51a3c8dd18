// Bundles the benchmark's programs and its baselines into bench/dist.
import { join } from "node:path";
import "./build-wasm.js";
import { bundle, drivers, replace } from "./bundle.js";
import { ROOT } from "./workspace.js";

const dist = join(ROOT, "bench/dist");
const programs = bundle({
  entryPoints: {
    main: "bench/src/main.ts",
    hunt: "bench/src/hunt/main.ts",
    routes: "bench/src/routes/main.ts",
    deadlines: "bench/src/deadlines.ts",
  },
  outdir: dist,
  // `routes` is timed as it is published.
  external: ["@frog-jump/routes", "autodetect-decoder-stream"],
});
const baselines = bundle({
  entryPoints: ["bench/src/baselines/*.ts"],
  outdir: join(dist, "baselines"),
  splitting: false,
  banner: {},
});
replace(dist, [...programs, ...baselines, ...drivers(dist)]);
