import { instantiator, lender } from "@frog-jump/toolkit";
import { base64 } from "../build/module.js";

/** The module's exports. They are described where they are written, in ../assembly. */
export interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
  sweep(count: number, first: number, jump: number): number;
  sweepOn(count: number): number;
  layOut(slots: number, count: number): void;
  add(position: number, jump: number): void;
  begin(stone: number): void;
  run(quota: number, end: number, mostFrogs: number): number;
  frogs(): number;
  front(): number;
  reached(): number;
  countTiles(): number;
  stonesAhead(): number;
  takeFrog(): number;
  wipe(): void;
}

export const instantiate = /* @__PURE__ */ instantiator<Kernel>(base64);
export const withRingKernel = /* @__PURE__ */ lender(instantiate);
