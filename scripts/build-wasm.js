// Compiles each package's AssemblyScript into its build/module.js, unless that is up to date. The
// module is text inside JavaScript, since a strategy can read no file.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ROOT } from "./workspace.js";

/** The pages that each starts with. 15 are just under the 1 MiB that may stay alive between calls. */
const PAGES = { "bitset-dp": 15, auto: 1 };
const FLAGS =
  "-O3 --converge --enable simd --runtime stub --noAssert --use abort= --disableWarning 112";

for (const [name, pages] of Object.entries(PAGES))
  await compile(join(ROOT, "packages", name), pages);

/**
 * @param {string} folder
 * @param {number} pages
 */
async function compile(folder, pages) {
  const source = join(folder, "assembly");
  const output = join(folder, "build/module.js");
  const hash = createHash("sha256").update(readFileSync(import.meta.filename));
  hash.update(readFileSync(join(ROOT, "node_modules/assemblyscript/package.json")));
  // Read once, so that what is compiled is what was hashed, even if a file is saved meanwhile.
  const texts = new Map(
    readdirSync(source).map((file) => [file, readFileSync(join(source, file), "utf8")]),
  );
  hash.update(JSON.stringify([...texts]));
  const stamp = `// Built from ../assembly, ${hash.digest("hex")}\n`;
  if (existsSync(output) && readFileSync(output, "utf8").startsWith(stamp)) return;

  const { main } = await import("assemblyscript/asc");
  const args = ["index.ts", "--baseDir", source, "-o", "wasm", "--initialMemory", `${pages}`];
  const { error } = await main([...args, ...FLAGS.split(" ")], {
    stderr: process.stderr,
    readFile: (name) => texts.get(basename(name)) ?? null,
    writeFile(_name, bytes) {
      mkdirSync(join(folder, "build"), { recursive: true });
      writeFileSync(join(folder, "build/module.d.ts"), "export declare const base64: string;\n");
      writeFileSync(
        output,
        `${stamp}export const base64 = "${Buffer.from(bytes).toString("base64")}";\n`,
      );
    },
  });
  if (error) process.exit(1);
}
