// Before the tests run, this builds what those that were chosen need, and no more.
import { join, resolve, sep } from "node:path";
import { buildPackages } from "../scripts/build-packages.js";
import { packages } from "../scripts/workspace.js";
import { ours } from "./workspace.js";

export async function setup({ vitest }) {
  const files = vitest.state.getPaths().map((file) => resolve(file));
  const isIn = (folder) => (file) => file.startsWith(folder + sep);
  const libraries = packages.filter(({ folder }) => !folder.includes(join("packages", "tools")));
  const tested = libraries.filter(({ folder }) => files.some(isIn(folder)));
  const isOnlyLibraries = files.every((file) => tested.some(({ folder }) => isIn(folder)(file)));

  // A package's tests may start another's build, but the suite is always read from its source.
  const used = tested.flatMap(({ manifest }) => Object.keys(manifest.devDependencies ?? {}));
  const others = ours.filter(
    ({ name, manifest }) =>
      !isOnlyLibraries || (used.includes(manifest.name) && name !== "conformance"),
  );
  await buildPackages([...tested, ...others].map(({ name }) => name));
  if (!isOnlyLibraries) await import("../scripts/build-programs.js");
}
