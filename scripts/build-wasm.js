// Compiles each package's AssemblyScript into its build/module.js, unless that is up to date. The
// module is text inside JavaScript, since a strategy can read no file.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";

/** The pages that each starts with. 15 are just under the 1 MiB that may stay alive between calls. */
const PAGES = { "bitset-dp": 15, auto: 1 };
const FLAGS =
  "-O3 --converge --enable simd --runtime stub --noAssert --use abort= --disableWarning 112";

const folderOf = (/** @type {string} */ name) => join(import.meta.dirname, "../packages", name);
const all = Object.entries(PAGES);
// A package's own build compiles only its own.
const own = all.filter(([name]) => relative(folderOf(name), process.cwd()) === "");
for (const [name, pages] of own.length > 0 ? own : all) await compile(folderOf(name), pages);

/**
 * @param {string} folder
 * @param {number} pages
 */
async function compile(folder, pages) {
  const source = join(folder, "assembly");
  const output = join(folder, "build/module.js");
  const hash = createHash("sha256").update(readFileSync(import.meta.filename));
  hash.update(readFileSync(new URL(import.meta.resolve("assemblyscript/package.json"))));
  for (const file of readdirSync(source)) hash.update(readFileSync(join(source, file)));
  const stamp = `// Built from ../assembly, ${hash.digest("hex")}\n`;
  if (existsSync(output) && readFileSync(output, "utf8").startsWith(stamp)) return;

  const { main } = await import("assemblyscript/asc");
  const args = ["index.ts", "--baseDir", source, "-o", "wasm", "--initialMemory", `${pages}`];
  const { error } = await main([...args, ...FLAGS.split(" ")], {
    stderr: process.stderr,
    writeFile(_name, bytes) {
      mkdirSync(join(folder, "build"), { recursive: true });
      writeFileSync(join(folder, "build/module.d.ts"), "export declare const base64: string;\n");
      writeFileSync(
        output,
        `${stamp}export const base64 = "${Buffer.from(bytes).toString("base64")}";\n`,
      );
    },
  });
  if (error) throw error;
}
