// The player chooses each jump.
import { legalJumps, shortestRoute } from "@frog-jump/routes";
import { useMemo } from "preact/hooks";
import { Button } from "./button.js";
import { type Facts, jumps } from "./facts.js";
import { ladder } from "./ladder.js";
import { type Arc, arcsAlong, River } from "./river/river.js";
import { chosen, isSame, legalPart, type Props } from "./state.js";

export function Play({ state, update, facts }: Props & { facts: Facts }) {
  const { stones, showsHint } = state;
  const path = useMemo(() => legalPart(stones, state.path), [stones, state.path]);
  const levels = useMemo(ladder, []);
  /** Its index, or -1 if this river is none of them. */
  const level = levels.findIndex((other) => isSame(other, stones));
  const open = (at: number) => update(chosen(levels[at]!));
  const position = path.at(-1)!;
  const jump = position - (path.at(-2) ?? position);
  const landings = legalJumps(stones, { position, jump }).map((next) => position + next);
  const best = showsHint ? shortestRoute(stones, { from: { position, jump } }) : undefined;
  const par = facts.path.length - 1;
  const made = path.length - 1;
  const isAcross = position === stones.at(-1);
  const isStuck = !isAcross && landings.length === 0;
  const go = (path: number[]) => update({ path });
  const jumpTo = (to: number) => landings.includes(to) && go([...path, to]);
  const choices = landings.map(
    (to): Arc => ({ from: position, to, kind: to === best?.[1] ? "hint" : "choice" }),
  );

  function advice(): string {
    if (isAcross) {
      const score = `Across in ${jumps(made)}: ${made === par ? "on par!" : `${made - par} over par.`}`;
      return level === levels.length - 1 ? `${score} That was the last level. Well done!` : score;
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
      <Levels count={levels.length} present={level} open={open} />
      <River
        stones={stones}
        description={`The frog is on ${position}`}
        arcs={[...arcsAlong(path), ...choices]}
        frog={position}
        inView={[position, best?.[1] ?? position]}
        onStone={jumpTo}
        onWater={jumpTo}
      />
      <div class="controls jumps">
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
        <Button
          label="Undo"
          isMain={isStuck}
          isOff={made === 0}
          onPress={() => go(path.slice(0, -1))}
        />
        <Button label="Start again" isOff={made === 0} onPress={() => go(path.slice(0, 1))} />
      </div>
      <div class="outcome">
        <p aria-live="polite">{advice()}</p>
        {isAcross && level >= 0 && level + 1 < levels.length ? (
          <Button label={`On to level ${level + 2}`} isMain onPress={() => open(level + 1)} />
        ) : (
          <p class="quiet">{jumps(made)} made.</p>
        )}
      </div>
    </>
  );
}

function Levels({
  count,
  present,
  open,
}: {
  count: number;
  present: number;
  open(at: number): void;
}) {
  return (
    <div class="controls levels">
      <select
        aria-label="Level"
        value={present}
        onChange={({ currentTarget }) => open(Number(currentTarget.value))}
      >
        <option value={-1} disabled>
          Pick a level…
        </option>
        {Array.from({ length: count }, (_, at) => (
          <option key={at} value={at}>
            Level {at + 1} of {count}
          </option>
        ))}
      </select>
      <Button
        label={present < 0 ? "First level" : "Next level"}
        isOff={present === count - 1}
        onPress={() => open(present + 1)}
      />
    </div>
  );
}
