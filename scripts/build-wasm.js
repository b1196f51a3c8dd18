// Compiles bitset-dp's AssemblyScript into build/module.js, unless that is up to date. The module
// is text inside JavaScript, since a strategy can read no file.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const folder = join(import.meta.dirname, "../packages/bitset-dp");
const source = join(folder, "assembly");
const output = join(folder, "build/module.js");

const TYPES = "export declare const commonest: number[];\nexport declare const packed: string;\n";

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
        writeFileSync(output, stamp + pack(Buffer.from(bytes)));
      },
    },
  );
  if (error) throw error;
}

/**
 * The source of a module that holds these bytes, as `src/vector/unpack.ts` reads them.
 * @param {Buffer} bytes
 */
function pack(bytes) {
  const uses = (/** @type {number} */ byte) => bytes.filter((other) => other === byte).length;
  const commonest = [...new Set(bytes)].sort((a, b) => uses(b) - uses(a));
  const packed = [...bytes]
    .map((byte) => commonest.indexOf(byte))
    .map((rank) => "~".repeat(Math.floor(rank / 91)) + String.fromCharCode(35 + (rank % 91)))
    .join("");
  return `export const commonest = [${commonest}];\nexport const packed = ${JSON.stringify(packed)};\n`;
}
