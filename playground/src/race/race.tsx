// The race, with its times as bars.

import { duration, times as factor, plural } from "@frog-jump/present";
import { Button } from "../button.js";
import { riverOf } from "../sources.js";
import { chosen, type Props } from "../state.js";
import type { Run } from "./run.js";
import { ROUNDS, type Timings } from "./timings.js";

/** On a shorter river, a call is mostly setting up. */
const TELLING = 200;

function hardRiver() {
  const name = "twins";
  const size = 2000;
  return { ...chosen(riverOf(name, size)!, name), size };
}

function wordsFor({ progress }: Run): string {
  if (!progress) return "";
  const { failure, isRunning, timings } = progress;
  if (failure) return `The race failed: ${failure}.`;
  if (isRunning) return "Racing…";
  if (!timings) return "Stopped before the first round was timed.";
  if (timings.round < ROUNDS) return `Stopped after ${timings.round} of ${ROUNDS} rounds.`;
  return `Finished: the median of ${ROUNDS} rounds.`;
}

export function Race({ state: { stones }, update, run }: Props & { run: Run }) {
  const { isRunning, timings } = run.progress ?? {};
  return (
    <>
      <p>How long does each solver take to say yes or no, on this river, in this browser?</p>
      <div class="controls">
        <Button
          label={isRunning ? "Stop" : "Start the race"}
          longest="Start the race"
          isMain
          onPress={isRunning ? run.stop : run.start}
        />
        <Button label="Take a hard river" onPress={() => update(hardRiver())} />
      </div>
      <p class="quiet">
        It is a river of {plural(stones.length, "stone")}
        {stones.length < TELLING ? ", so short that the time is mostly that to set up." : "."}
      </p>
      <p class="quiet" aria-live="polite">
        {wordsFor(run)}
      </p>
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
