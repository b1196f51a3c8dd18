// Two copies of the package, one for each form of the word sweep.
import { expect, vi } from "vitest";
import { WARM_UP } from "../src/words.js";

/** A copy of the package, whose word sweep has warmed up, with WebAssembly or with none. */
async function warmed(hasWebAssembly) {
  vi.resetModules();
  const api = await import("../src/choice.js");
  const { Instance } = WebAssembly;
  let sweeps = 0;
  WebAssembly.Instance = class {
    constructor(module) {
      if (!hasWebAssembly) throw new Error("forbidden");
      const { exports } = new Instance(module);
      const sweep = (...args) => {
        sweeps++;
        return exports.sweep(...args);
      };
      this.exports = { ...exports, sweep };
    }
  };
  for (let stones = 0; stones < WARM_UP; stones += 2) api.canCross([0, 1]);
  WebAssembly.Instance = Instance;
  // If compiling fails, it falls back in silence, and JavaScript would be compared with itself.
  expect(sweeps).toBe(hasWebAssembly ? 1 : 0);
  return api;
}

export const vector = await warmed(true);
export const plain = await warmed(false);
