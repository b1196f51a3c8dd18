// Stone by stone, the table of states fills in.
import { jumpsAfter } from "@frog-jump/explain";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Button } from "../button.js";
import { type Arc, River } from "../river/river.js";
import type { Props } from "../state.js";
import { States } from "./states.js";
import { landedBy, sentence, tableOf } from "./story.js";

const PAUSE_MS = 1800;

export function Step({ state, update }: Props) {
  const { stones, step, isStepping } = state;
  const table = useMemo(() => tableOf(stones), [stones]);
  const position = stones[step]!;
  const isLast = step === stones.length - 1;
  const goTo = (step: number) => update({ step });
  useLayoutEffect(() => {
    if (!isStepping) return;
    const next = { step: step + 1, isStepping: step + 2 < stones.length };
    const timer = setTimeout(update, PAUSE_MS, next);
    return () => clearTimeout(timer);
  }, [isStepping, step]);

  const arcs = (isLast ? [] : jumpsAfter(table.get(position)!)).map((jump): Arc => {
    const to = position + jump;
    return { from: position, to, kind: table.has(to) ? "choice" : "splash" };
  });
  const frog = stones.findLast((at) => at <= position && table.get(at)!.length > 0)!;
  return (
    <>
      <River
        stones={stones}
        description={`The jumps from ${position}`}
        arcs={arcs}
        frog={frog}
        inView={[frog, position]}
        isDimmed={(at) => landedBy(table, at, position).length === 0}
      />
      <div class="steps">
        <div class="controls">
          <Button label="Back" isOff={step === 0} onPress={() => goTo(step - 1)} />
          <Button label="Next" isMain isOff={isLast} onPress={() => goTo(step + 1)} />
          <Button
            label={isStepping ? "Pause" : "Play"}
            longest="Pause"
            isOff={stones.length === 1}
            onPress={() => update({ isStepping: !isStepping, step: isLast ? 0 : step })}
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
        <States table={table} position={position} isFinished={isLast} />
      </div>
    </>
  );
}
