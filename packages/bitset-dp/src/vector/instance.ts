// Compiles the WebAssembly module on first use, and lends out instances of it.
import { base64 } from "../../build/module.js";

type Offset = "FIRST_BLOCK" | "GROUND" | "STEP" | "SIZE";

/** The module's exports. They are described where they are written, in ../../assembly. */
export interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly offsets: Readonly<Record<Offset, number>>;
  allow(bytes: number): void;
  used(): number;
  layOut(blocks: number): void;
  begin(blocks: number): void;
  add(distance: number, jump: number): void;
  furthest(): number;
  swept(): number;
  run(tiles: number, until: number, record: boolean): number;
  save(): number;
  restore(checkpoint: number, lowBand: number, highBand: number): void;
  release(checkpoint: number): void;
  jumpTo(distance: number, min: number, max: number): number;
  sizeOf(checkpoint: number): number;
  count(): void;
  readonly states: { readonly value: number };
  readonly tiles: { readonly value: number };
  readonly stones: { readonly value: number };
  originOf(copy: number): number;
  takeFrog(copy: number): number;
  discard(copy: number): number;
  clear(): void;
  wipe(): void;
}

/** The language's own types leave these out. */
declare function atob(base64: string): string;
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Omit<Kernel, "offsets"> & Record<Offset, object> };
  RuntimeError: new () => Error;
};

/** An instance's memory never shrinks, so it is kept for the next call only if it is this small. */
const KEPT_BYTES = 2 ** 20;

let module: object | undefined;
let unavailable = false;
let spare: Kernel | undefined;

/** Undefined if there is no WebAssembly to be had, or if the kernel runs out of memory. */
export function withKernel<T>(use: (kernel: Kernel) => T): T | undefined {
  const kernel = spare ?? instantiate();
  if (!kernel) return undefined;
  spare = undefined;
  try {
    return use(kernel);
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) return undefined;
    throw error;
  } finally {
    if (kernel.memory.buffer.byteLength < KEPT_BYTES) {
      kernel.wipe();
      spare = kernel;
    }
  }
}

function instantiate(): Kernel | undefined {
  if (unavailable) return undefined;
  try {
    module ??= new WebAssembly.Module(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
    const { FIRST_BLOCK, GROUND, STEP, SIZE, ...functions } = new WebAssembly.Instance(module)
      .exports;
    // Reading a global is slow, so it is done once.
    const offsets = { FIRST_BLOCK: +FIRST_BLOCK, GROUND: +GROUND, STEP: +STEP, SIZE: +SIZE };
    return { ...functions, offsets };
  } catch {
    // No WebAssembly, no SIMD, a policy that forbids it, or no address space. Asking again is slow.
    unavailable = true;
    return undefined;
  }
}
