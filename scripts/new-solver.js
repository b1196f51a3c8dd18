// pnpm new-solver NAME: copies scripts/template to packages/NAME and adds it to the lockfile.
import { execSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";

const args = process.argv.slice(2).filter((arg) => arg !== "--");
const [name = ""] = args;
const baselines = readdirSync("bench/src/baselines").map((file) => parse(file).name);
// Git ignores any folder named `build` or `dist`.
const taken = [
  ...["packages", "packages/tools"].flatMap((folder) => readdirSync(folder)),
  ...baselines,
  "bench",
  "build",
  "dist",
];

if (args.length !== 1) refuse("give one name, as in: pnpm new-solver meet-in-middle");
if (!/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(name) || name.length > 40) {
  refuse(
    `"${name}" will not do: use up to 40 lower-case letters, digits and inner hyphens, starting with a letter`,
  );
}
if (taken.includes(name)) refuse(`the name "${name}" is taken`);

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const folder = `packages/${name}`;
cpSync("scripts/template", folder, { recursive: true });
for (const entry of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
  const file = join(folder, entry);
  if (statSync(file).isFile())
    writeFileSync(
      file,
      readFileSync(file, "utf8").replaceAll("NAME", name).replace("VERSION", version),
    );
}

try {
  execSync("pnpm install --no-frozen-lockfile", { stdio: "inherit" });
} catch {
  rmSync(folder, { recursive: true });
  refuse("pnpm install failed, so nothing was created");
}
// A long name can change where lines break.
execSync(`biome format --write ${folder}`);
console.log(`Created ${folder}. Write your algorithm in ${folder}/src/search.ts, then:
  pnpm watch ${folder}
  pnpm bench --solver ${name},auto`);

/** @param {string} cause */
function refuse(cause) {
  console.error(`new-solver: ${cause}`);
  process.exit(2);
}
