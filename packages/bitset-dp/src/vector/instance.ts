import { instantiator, lender } from "@frog-jump/toolkit";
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

type Exports = Omit<Kernel, "offsets"> & Record<Offset, object>;

const instantiate = /* @__PURE__ */ instantiator<Exports>(base64);

export const withKernel = /* @__PURE__ */ lender((): Kernel | undefined => {
  const exports = instantiate();
  if (!exports) return undefined;
  const { FIRST_BLOCK, GROUND, STEP, SIZE, ...functions } = exports;
  // Reading a global is slow, so it is done once.
  const offsets = { FIRST_BLOCK: +FIRST_BLOCK, GROUND: +GROUND, STEP: +STEP, SIZE: +SIZE };
  return { ...functions, offsets };
});
