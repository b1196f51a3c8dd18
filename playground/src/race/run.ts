// One run of the race. It belongs to one river, and its worker is heard only while it is running.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isSame } from "../state.js";
import { ROUNDS, type Timings } from "./timings.js";

/** The build puts it here, since a page on disk cannot load a worker from a file. */
declare const WORKER_SOURCE: string;
const WORKER = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

interface Progress {
  readonly stones: number[];
  readonly isRunning: boolean;
  readonly timings?: Timings;
  readonly failure?: string;
}

export interface Run {
  /** Of the latest run, if that was on this river. */
  readonly progress?: Progress;
  start(): void;
  stop(): void;
}

export function useRun(stones: number[]): Run {
  const [run, setRun] = useState<Progress>();
  const live = useRef<Worker>(undefined);

  function end(last: Partial<Progress>): void {
    live.current?.terminate();
    live.current = undefined;
    setRun((run) => run && { ...run, isRunning: false, ...last });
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

  useLayoutEffect(() => () => end({}), [`${stones}`]);
  return {
    progress: run && isSame(run.stones, stones) ? run : undefined,
    start,
    stop: () => end({}),
  };
}
