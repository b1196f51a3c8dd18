// Builds one of the benchmark's programs and only the packages that it is to time, and then runs it.
import "./build-bench.js";
import { buildPackages } from "./build-packages.js";
import { strategies } from "./workspace.js";

/** With one of these flags, a strategy runs only if it is named. */
const CHOOSING = ["--solver", "--from", "--list", "--help", "-h"];

const [program] = process.argv.splice(2, 1);
const words = process.argv.slice(2).flatMap((arg) => arg.split(/[\s=,/]/));
const isChoosing = CHOOSING.some((flag) => words.includes(flag));
const solvers = strategies
  .map(({ name }) => name)
  .filter((name) => !isChoosing || words.includes(name));

if (program === "routes") await buildPackages(["routes"]);
else if (program === "deadlines") await buildPackages(["routes", ...solvers]);
else await buildPackages(solvers);
await import(`../bench/dist/${program}.js`);
