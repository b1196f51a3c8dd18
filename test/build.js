// Before the tests run, this builds what those that were chosen need, and no more.
import { dirname, join, resolve, sep } from "node:path";
import { buildPackages } from "../scripts/build-packages.js";
import { ours, packages, ROOT, withUsed } from "./workspace.js";

const libraries = packages.filter(({ folder }) => dirname(folder) === join(ROOT, "packages"));

export async function setup({ vitest }) {
  // A test that is in no library is a tool's, a program's or the root's, and may start any of ours.
  const owners = vitest.state
    .getPaths()
    .map((file) => libraries.find(({ folder }) => resolve(file).startsWith(folder + sep)));
  const needed = owners.flatMap((owner) => (owner ? withUsed(owner) : ours));
  await buildPackages(needed.map(({ name }) => name));
  if (owners.includes(undefined)) await import("../scripts/build-programs.js");
}
