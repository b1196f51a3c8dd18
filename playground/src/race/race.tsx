// Starts and stops the worker, and shows its times as bars.

import { duration, times as factor } from "@frog-jump/present";
import { useEffect } from "preact/hooks";
import { Button } from "../button.js";
import type { Props } from "../state.js";
import { ROUNDS, type Timings } from "./timings.js";

/** The build puts it here, since a page on disk cannot load a worker from a file. */
declare const WORKER_SOURCE: string;
const WORKER = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

export function Race({ state, update }: Props) {
  const { stones, timings, isRunning } = state;
  useEffect(() => {
    if (!isRunning) return;
    const worker = new Worker(WORKER);
    worker.onmessage = ({ data }: MessageEvent<Timings>) =>
      update({ timings: data, isRunning: data.round < ROUNDS });
    worker.onerror = ({ message = "the browser did not start its worker" }) =>
      update({ fault: `The race failed: ${message}.`, isRunning: false });
    worker.postMessage(stones);
    return () => worker.terminate();
  }, [isRunning]);

  const rounds = `${timings?.round ?? 0} of ${ROUNDS} rounds`;
  const ended =
    timings?.round === ROUNDS
      ? `Finished: the median of ${ROUNDS} rounds.`
      : `Stopped after ${rounds}.`;
  return (
    <>
      <p>
        How long does each solver take to say yes or no, on these {stones.length} stones, in this
        browser?
      </p>
      <div class="controls">
        <Button
          label={isRunning ? "Stop" : "Start the race"}
          isMain
          onPress={() =>
            update(isRunning ? { isRunning: false } : { isRunning: true, timings: undefined })
          }
        />
        <span class="quiet" aria-live="polite">
          {isRunning ? "Racing…" : timings && ended}
        </span>
      </div>
      {timings && <Bars {...timings} />}
    </>
  );
}

function Bars({ times, hasVectors }: Timings) {
  const textbook = times.at(-1)!;
  const slowest = Math.max(...times.map(({ ms }) => ms));
  return (
    <>
      <table class="bars">
        <thead>
          <tr>
            <th scope="col">Solver</th>
            <th scope="col">Time for a call</th>
            <th scope="col">Speed-up</th>
          </tr>
        </thead>
        <tbody>
          {times.map(({ name, ms }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>
                <span class={`bar ${name}`} style={{ "--share": ms / slowest }} /> {duration(ms)}
              </td>
              <td>{factor(textbook.ms / ms)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="quiet">
        bitset-dp got its{" "}
        {hasVectors ? "vector engine, in WebAssembly" : "portable engine, in JavaScript"}. A
        processor learns a river that is repeated, so many different rivers take longer.
      </p>
    </>
  );
}
