// The race, with its times as bars.

import { duration, times as factor, plural } from "@frog-jump/present";
import { families } from "@frog-jump/rivers";
import { Button } from "../button.js";
import { chosen, type Props } from "../state.js";
import { useRun } from "./run.js";
import { ROUNDS, type Timings } from "./timings.js";

/** On a shorter river, a call is mostly setting up. */
const TELLING = 200;

function hardRiver() {
  const name = "twins";
  const size = 2000;
  const stones = families.find((family) => family.name === name)!.generate(size, 1);
  return { ...chosen(stones, name), size };
}

export function Race({ state: { stones }, update }: Props) {
  const { isRunning, timings, failure, start, stop } = useRun(stones);
  const ended =
    timings?.round === ROUNDS
      ? `Finished: the median of ${ROUNDS} rounds.`
      : `Stopped after ${timings?.round} of ${ROUNDS} rounds.`;
  return (
    <>
      <p>How long does each solver take to say yes or no, on this river, in this browser?</p>
      <div class="controls">
        <Button
          label={isRunning ? "Stop" : "Start the race"}
          longest="Start the race"
          isMain
          onPress={isRunning ? stop : start}
        />
        <Button label="Take a hard river" onPress={() => update(hardRiver())} />
      </div>
      <p class="quiet">
        It is a river of {plural(stones.length, "stone")}
        {stones.length < TELLING ? ", so short that the time is mostly that to set up." : "."}
      </p>
      <p class="quiet" aria-live="polite">
        {failure ? `The race failed: ${failure}.` : isRunning ? "Racing…" : timings && ended}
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
