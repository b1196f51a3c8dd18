// The WebAssembly module is kept as text, at about one character for a byte: a sixth less than Base64.
// A byte is written as its rank in `commonest`. "#" to "}" are 0 to 90, and each "~" before adds 91.
import { commonest, packed } from "../../build/module.js";

export function unpack(): Uint8Array {
  const bytes: number[] = [];
  let rank = 0;
  for (const character of packed) {
    rank += character.charCodeAt(0) - 35;
    if (character === "~") continue;
    bytes.push(commonest[rank]!);
    rank = 0;
  }
  return Uint8Array.from(bytes);
}
