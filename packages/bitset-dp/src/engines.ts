import type { Engine, RelaySweep } from "@frog-jump/toolkit";
import { PortableSweep } from "./portable/sweep.js";
import { withKernel } from "./vector/instance.js";
import { VectorSweep } from "./vector/sweep.js";

export const vector: Engine<RelaySweep> = (river, use) =>
  withKernel((kernel) => use(new VectorSweep(river, kernel)));

export const portable: Engine<RelaySweep> = (river, use) => use(new PortableSweep(river));
