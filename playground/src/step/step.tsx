// Stone by stone, the table of states fills in.
import { useEffect, useMemo } from "preact/hooks";
import { Button } from "../button.js";
import { type Arc, River } from "../river/river.js";
import type { Props } from "../state.js";
import { jumpsAfter, sentence, type Table, tableOf } from "./story.js";

const PAUSE_MS = 1800;
/** The table shows so many stones around the present one, and so many of each one's jumps. */
const [ROWS, JUMPS] = [9, 14];

export function Step({ state, update }: Props) {
  const { stones, step, isRunning } = state;
  const table = useMemo(() => tableOf(stones), [stones]);
  const position = stones[step]!;
  const isLast = step === stones.length - 1;
  const goTo = (step: number) => update({ step, isRunning: false });
  useEffect(() => {
    if (!isRunning) return;
    const next = { step: step + 1, isRunning: step + 2 < stones.length };
    const timer = setTimeout(update, PAUSE_MS, next);
    return () => clearTimeout(timer);
  }, [isRunning, step]);

  const arcs = (isLast ? [] : jumpsAfter(table.get(position)!)).map((jump): Arc => {
    const to = position + jump;
    return { from: position, to, kind: table.has(to) ? "choice" : "splash" };
  });
  const first = Math.max(Math.min(step - 2, stones.length - ROWS), 0);
  const rows = stones.slice(first, first + ROWS);
  return (
    <>
      <River
        stones={stones}
        description={`The jumps from ${position}`}
        arcs={arcs}
        frog={stones.findLast((at) => at <= position && table.get(at)!.length > 0)!}
        isDimmed={(at) => landedBy(table, at, position).length === 0}
      />
      <div class="controls">
        <Button label="Back" isOff={step === 0} onPress={() => goTo(step - 1)} />
        <Button label="Next" isMain isOff={isLast} onPress={() => goTo(step + 1)} />
        <Button
          label={isRunning ? "Pause" : "Play"}
          isOff={stones.length === 1}
          onPress={() => update({ isRunning: !isRunning, step: isLast ? 0 : step })}
        />
        <input
          type="range"
          aria-label="Stone"
          aria-valuetext={`position ${position}`}
          max={stones.length - 1}
          value={step}
          onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
        />
      </div>
      <p class="story" aria-live="polite">
        {sentence(table, position, isLast)}
      </p>
      <table>
        <thead>
          <tr>
            <th scope="col">Stone</th>
            <th scope="col">Jumps that land on it, so far</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((at) => (
            <tr key={at} aria-current={at === position ? "step" : undefined}>
              <th scope="row">{at}</th>
              <td>
                <Jumps jumps={landedBy(table, at, position)} newest={at - position} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

/** The jumps to a stone that are known once the pass has come to `position`. */
function landedBy(table: Table, at: number, position: number): number[] {
  return table.get(at)!.filter((jump) => at - jump <= position);
}

function Jumps({ jumps, newest }: { jumps: number[]; newest: number }) {
  return (
    <>
      {jumps.slice(0, JUMPS).map((jump) => (
        <span key={jump} class={jump > 0 && jump === newest ? "chip new" : "chip"}>
          {jump || "start"}{" "}
        </span>
      ))}
      {jumps.length > JUMPS && `and ${jumps.length - JUMPS} more`}
    </>
  );
}
