// Compiles bitset-dp's AssemblyScript into build/module.js, unless that is up to date. The module
// is text inside JavaScript, since a strategy can read no file.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const folder = join(import.meta.dirname, "../packages/bitset-dp");
const source = join(folder, "assembly");
const output = join(folder, "build/module.js");

const TYPES = "export declare const base64: string;\n";

const hash = createHash("sha256").update(readFileSync(import.meta.filename));
hash.update(readFileSync(new URL(import.meta.resolve("assemblyscript/package.json"))));
for (const file of readdirSync(source)) hash.update(readFileSync(join(source, file)));
const stamp = `// Built from ../assembly, ${hash.digest("hex")}\n`;

if (!existsSync(output) || !readFileSync(output, "utf8").startsWith(stamp)) {
  const { main } = await import("assemblyscript/asc");
  // 15 pages are just under the 1 MiB that may stay alive between calls.
  const flags =
    "-O3 --enable simd --runtime stub --noAssert --use abort= --disableWarning 112 --initialMemory 15";
  const { error } = await main(
    ["index.ts", "--baseDir", source, "-o", "wasm", ...flags.split(" ")],
    {
      stderr: process.stderr,
      writeFile(_name, bytes) {
        mkdirSync(join(folder, "build"), { recursive: true });
        writeFileSync(join(folder, "build/module.d.ts"), TYPES);
        writeFileSync(
          output,
          `${stamp}export const base64 = "${Buffer.from(bytes).toString("base64")}";\n`,
        );
      },
    },
  );
  if (error) throw error;
}
