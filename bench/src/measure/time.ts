import { Bench } from "tinybench";

const WARM_UP_MS = 100;
const MEASURE_MS = 30;
/** Calls are batched into samples this long, so that reading the clock does not show. */
const SAMPLE_MS = 1;

/** Warms `call` up and samples it. It has run once, in `firstMs`. `beat` is called between samples. */
export function time(call: () => void, firstMs: number, beat: () => void) {
  const start = performance.now();
  const usage = process.cpuUsage();
  let batch = 1;
  const sample = () => {
    for (let done = 0; done < batch; done++) call();
  };
  for (let spent = firstMs; spent < WARM_UP_MS; ) {
    beat();
    const ms = clock(sample);
    if (ms < SAMPLE_MS) batch *= 2;
    spent += ms;
  }

  const probes: number[] = [];
  const beforeEach = () => {
    beat();
    probes.push(clock(probe));
  };
  const bench = new Bench({ time: MEASURE_MS, iterations: 2, warmup: false, throws: true });
  const [task] = bench.add("call", sample, { async: false, beforeEach }).runSync();
  if (task?.result.state !== "completed") throw new Error("tinybench gave no result");
  const { p50, p75, min } = task.result.latency;
  return {
    medianMs: p50 / batch,
    deviationMs: (p75 - min) / 2 / batch,
    kernelShare: Math.min(process.cpuUsage(usage).system / 1000 / (performance.now() - start), 1),
    probeMs: probes.sort((a, b) => a - b)[probes.length >> 1]!,
  };
}

const scratch = new Int32Array(1024);

/** Fixed work that keeps a core busy. Its time shows how fast the machine is at this moment. */
function probe(): void {
  for (let step = 0; step < 50_000; step++) {
    scratch[step & 1023] =
      (scratch[(step + 99) & 1023]! ^ step) + (scratch[(step + 9) & 1023]! >> 1);
  }
}

/** Gets the probe compiled. That also pages the compiler in, which is no solver's memory. */
export function prepareProbe(): void {
  for (let spent = 0; spent < 12; ) spent += clock(probe);
}

function clock(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}
