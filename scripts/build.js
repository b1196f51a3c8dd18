// pnpm build: everything.
import { buildPackages } from "./build-packages.js";
import { published } from "./workspace.js";

await buildPackages(
  published.map(({ name }) => name),
  { withDeclarations: true },
);
await import("./build-programs.js");
await import("./build-playground.js");
