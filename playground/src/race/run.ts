// One run of the race. It belongs to one river, and its worker is heard only while it is running.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ROUNDS, type Timings } from "./timings.js";

/** The build puts it here, since a page on disk cannot load a worker from a file. */
declare const WORKER_SOURCE: string;
const WORKER = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

interface Run {
  readonly stones: number[];
  readonly isRunning: boolean;
  readonly timings?: Timings;
  readonly failure?: string;
}

export function useRun(stones: number[]) {
  const idle: Run = { stones, isRunning: false };
  const [run, setRun] = useState(idle);
  const live = useRef<Worker>(undefined);

  function end(last: Partial<Run>): void {
    live.current?.terminate();
    live.current = undefined;
    setRun((run) => ({ ...run, isRunning: false, ...last }));
  }

  function start(): void {
    end({});
    const worker = new Worker(WORKER);
    live.current = worker;
    // A message may already be on its way when a worker is ended.
    worker.onmessage = ({ data: timings }: MessageEvent<Timings>) => {
      if (live.current !== worker) return;
      if (timings.round === ROUNDS) end({ timings });
      else setRun({ stones, isRunning: true, timings });
    };
    worker.onerror = ({ message = "the browser did not start its worker" }) => {
      if (live.current === worker) end({ failure: message, timings: undefined });
    };
    worker.postMessage(stones);
    setRun({ stones, isRunning: true });
  }

  useLayoutEffect(() => () => end({}), [stones]);
  return { ...(run.stones === stones ? run : idle), start, stop: () => end({}) };
}
