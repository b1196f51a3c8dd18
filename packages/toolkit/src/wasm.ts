// Compiles a WebAssembly module on first use, and lends out instances of it.

/** The language's own types leave these out. */
declare function atob(base64: string): string;
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: unknown };
  RuntimeError: new () => Error;
};

/** An instance's memory never shrinks, so it is kept for the next call only if it is this small. */
const KEPT_BYTES = 2 ** 20;

interface Reusable {
  readonly memory: { readonly buffer: ArrayBuffer };
  /** Leaves it as good as new. */
  wipe(): void;
}

/** A function that gives a new instance's exports, or undefined if there is no WebAssembly to be had. */
export function instantiator<Exports>(base64: string): () => Exports | undefined {
  let module: object | undefined;
  let unavailable = false;
  return () => {
    if (unavailable) return undefined;
    try {
      module ??= new WebAssembly.Module(decoded(base64));
      return new WebAssembly.Instance(module).exports as Exports;
    } catch {
      // No WebAssembly, no SIMD, a policy that forbids it, or no address space. Asking again is slow.
      unavailable = true;
      return undefined;
    }
  };
}

/** A function that lends an instance to `use`. It gives undefined if there is none, or its memory runs out. */
export function lender<Kernel extends Reusable>(instantiate: () => Kernel | undefined) {
  let spare: Kernel | undefined;
  return <T>(use: (kernel: Kernel) => T): T | undefined => {
    const kernel = spare ?? instantiate();
    if (!kernel) return undefined;
    spare = undefined;
    try {
      return use(kernel);
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError)
        return undefined;
      throw error;
    } finally {
      if (kernel.memory.buffer.byteLength < KEPT_BYTES) {
        kernel.wipe();
        spare = kernel;
      }
    }
  };
}

function decoded(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
