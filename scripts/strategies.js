// Finds the strategies of a checkout. It is JavaScript, since the command's build runs it first.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** @type {typeof import("./strategies.js").findStrategies} */
export const findStrategies = (root) => {
  const packages = join(root, "packages");
  return (existsSync(packages) ? readdirSync(packages) : []).flatMap((name) => {
    const folder = join(packages, name);
    const file = join(folder, "package.json");
    const manifest = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
    return manifest.keywords?.includes("frog-jump-strategy") ? [{ ...manifest, name, folder }] : [];
  });
};
