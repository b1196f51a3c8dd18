// The player chooses each jump.
import { shortestRoute } from "@frog-jump/routes";
import { useMemo, useRef } from "preact/hooks";
import { Button } from "./button.js";
import { Chooser } from "./chooser.js";
import { type Facts, jumps } from "./facts.js";
import { frogAfter, jumped, landingsOf, pathOf, rewound } from "./game.js";
import { ladder } from "./ladder.js";
import { type Arc, arcsAlong, River } from "./river/river.js";
import { chosen, isSame, type Props } from "./state.js";

export function Play({ state, update, facts }: Props & { facts: Facts }) {
  const { stones, showsHint } = state;
  const path = pathOf(state);
  const buttons = useRef<HTMLDivElement>(null);
  const levels = useMemo(ladder, []);
  /** Its index, or -1 if this river is none of them. */
  const level = levels.findIndex((other) => isSame(other, stones));
  const open = (at: number) => update(chosen(levels[at]!));
  const { position, jump } = frogAfter(path);
  const landings = landingsOf(stones, path);
  const best = showsHint ? shortestRoute(stones, { from: { position, jump } }) : undefined;
  const par = facts.path.length - 1;
  const made = path.length - 1;
  const isAcross = position === stones.at(-1);
  const isLastLevel = level === levels.length - 1;
  /** A level that has another after it. */
  const hasWon = isAcross && level >= 0 && !isLastLevel;
  const isStuck = !isAcross && landings.length === 0;
  const jumpTo = (to: number) => landings.includes(to) && update((now) => jumped(now, to));
  const rewind = (count: number) => update((now) => rewound(now, count));
  const choices = landings.map(
    (to): Arc => ({ from: position, to, kind: to === best?.[1] ? "hint" : "choice" }),
  );

  function goOn(): void {
    open(level + 1);
    if (hasWon) buttons.current!.querySelector("button")!.focus();
  }

  function advice(): string {
    if (stones.length === 1) return "You start on the last stone, so there is nothing to jump.";
    if (isAcross) {
      const score = `Across in ${jumps(made)}: ${made === par ? "on par!" : `${made - par} over par.`}`;
      return isLastLevel ? `${score} That was the last level. Well done!` : score;
    }
    if (isStuck)
      return `Stuck: every jump from here ends in the water.${made > 0 ? " Undo a jump, or start again." : ""}`;
    if (best)
      return `Hint: jump ${best[1]! - position}, to ${best[1]}. From here it takes ${jumps(best.length - 1)}.`;
    if (showsHint)
      return `Hint: there is no way across from here.${facts.crossable ? " Undo a jump." : ""}`;
    return made > 0 ? `You are on ${position}, after a jump of ${jump}.` : "Your first jump is 1.";
  }

  return (
    <>
      <div class="controls levels">
        <Chooser name="Level" value={`${level}`} onChoose={(at) => open(Number(at))}>
          <option value={-1} disabled>
            Pick a level…
          </option>
          {levels.map((river, at) => (
            <option key={river} value={at}>
              Level {at + 1} of {levels.length}
            </option>
          ))}
        </Chooser>
        <Button
          label={level < 0 ? "First level" : hasWon ? `On to level ${level + 2}` : "Next level"}
          isMain={hasWon}
          isOff={isLastLevel}
          onPress={goOn}
        />
      </div>
      <River
        stones={stones}
        description={`The frog is on ${position}`}
        arcs={[...arcsAlong(path), ...choices]}
        frog={position}
        inView={[position, best?.[1] ?? position]}
        onStone={jumpTo}
        onWater={jumpTo}
      />
      <div class="controls jumps" ref={buttons}>
        {/* Always three, so that the one with the keyboard's focus never goes away. */}
        {[0, 1, 2].map((place) => {
          const length = Math.max(jump - 1, 1) + place;
          return (
            <Button
              key={place}
              label={`Jump ${length}`}
              isMain
              isOff={!landings.includes(position + length)}
              onPress={() => jumpTo(position + length)}
            />
          );
        })}
      </div>
      <div class="controls">
        <Button
          label="Hint"
          isOff={isAcross || isStuck}
          onPress={() => update({ showsHint: true })}
        />
        <Button label="Undo" isMain={isStuck} isOff={made === 0} onPress={() => rewind(1)} />
        <Button label="Start again" isOff={made === 0} onPress={() => rewind(made)} />
      </div>
      <p aria-live="polite">{advice()}</p>
      {made > 0 && !isAcross && <p class="quiet">{jumps(made)} made.</p>}
    </>
  );
}
