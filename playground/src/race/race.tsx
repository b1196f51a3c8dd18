// The race, with its times as bars.

import { duration, times as factor, plural } from "@frog-jump/present";
import { families } from "@frog-jump/rivers";
import { Button } from "../button.js";
import { chosen, INITIAL, type Props, type State } from "../state.js";
import { useRun } from "./run.js";
import { ROUNDS, type Timings } from "./timings.js";

/** On a shorter river, a call is mostly setting up. */
const TELLING = 200;

function hardRiver() {
  const [name, size] = ["twins", 2000];
  const stones = families.find((family) => family.name === name)!.generate(size, 1);
  return { ...chosen(stones, name), size };
}

/** A visitor who has done nothing with the first river gets one that is worth a race. */
export function riverToRace({ text, step, path }: State): Partial<State> {
  return text === INITIAL.text && step === 0 && path.length === 1 ? hardRiver() : {};
}

export function Race({ state: { stones }, update }: Props) {
  const { isRunning, timings, failure, start, stop } = useRun(stones);
  const ended =
    timings?.round === ROUNDS
      ? `Finished: the median of ${ROUNDS} rounds.`
      : `Stopped after ${timings?.round} of ${ROUNDS} rounds.`;
  return (
    <>
      <p>
        How long does each solver take to say yes or no, on this river of{" "}
        {plural(stones.length, "stone")}, in this browser?
        {stones.length < TELLING && " On so short a river, that is mostly the time to set up."}
      </p>
      <div class="controls">
        <Button
          label={isRunning ? "Stop" : "Start the race"}
          isMain
          onPress={isRunning ? stop : start}
        />
        <Button label="Take a hard river" onPress={() => update(hardRiver())} />
        <span class="quiet" aria-live="polite">
          {failure ? `The race failed: ${failure}.` : isRunning ? "Racing…" : timings && ended}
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
