// The player chooses each jump.
import { legalJumps, shortestRoute } from "@frog-jump/routes";
import { useMemo } from "preact/hooks";
import { Button } from "./button.js";
import { type Facts, jumps } from "./facts.js";
import { ladder } from "./ladder.js";
import { type Arc, arcsAlong, River } from "./river/river.js";
import { chosen, isSame, type Props } from "./state.js";

export function Play({ state, update, facts }: Props & { facts: Facts }) {
  const { stones, path, showsHint } = state;
  const position = path.at(-1)!;
  const jump = position - (path.at(-2) ?? position);
  const landings = legalJumps(stones, { position, jump }).map((next) => position + next);
  const best = showsHint ? shortestRoute(stones, { from: { position, jump } }) : undefined;
  const par = facts.path.length - 1;
  const made = path.length - 1;
  const isAcross = position === stones.at(-1);
  const go = (path: number[]) => update({ path });
  const jumpTo = (to: number) => landings.includes(to) && go([...path, to]);
  const choices = landings.map(
    (to): Arc => ({ from: position, to, kind: to === best?.[1] ? "hint" : "choice" }),
  );

  function advice(): string {
    if (isAcross)
      return `Across in ${jumps(made)}: ${made === par ? "on par!" : `${made - par} over par.`}`;
    if (landings.length === 0) return "Stuck: every jump from here ends in the water.";
    if (best)
      return `Hint: jump ${best[1]! - position}, to ${best[1]}. From here it takes ${jumps(best.length - 1)}.`;
    if (showsHint)
      return `Hint: there is no way across from here.${facts.crossable ? " Undo a jump." : ""}`;
    return made > 0 ? `You are on ${position}, after a jump of ${jump}.` : "Your first jump is 1.";
  }

  return (
    <>
      <Levels state={state} update={update} />
      <River
        stones={stones}
        description={`The frog is on ${position}`}
        arcs={[...arcsAlong(path), ...choices]}
        frog={position}
        inView={[position, best?.[1] ?? position]}
        onStone={jumpTo}
        onWater={jumpTo}
      />
      <p aria-live="polite">{advice()}</p>
      <div class="controls">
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
        <Button label="Hint" isOff={isAcross} onPress={() => update({ showsHint: true })} />
        <Button label="Undo" isOff={made === 0} onPress={() => go(path.slice(0, -1))} />
        <Button label="Start again" isOff={made === 0} onPress={() => go(path.slice(0, 1))} />
        <span class="quiet">
          {jumps(made)} made. {facts.crossable ? `Par is ${par}.` : "This river has no par."}
        </span>
      </div>
    </>
  );
}

function Levels({ state, update }: Props) {
  const levels = useMemo(ladder, []);
  const present = levels.findIndex((stones) => isSame(stones, state.stones));
  const open = (at: number) => update(chosen(levels[at]!));
  return (
    <div class="controls">
      <select
        aria-label="Level"
        value={present}
        onChange={({ currentTarget }) => open(Number(currentTarget.value))}
      >
        <option value={-1} disabled>
          Pick a level…
        </option>
        {levels.map((_, at) => (
          <option key={at} value={at}>
            Level {at + 1} of {levels.length}
          </option>
        ))}
      </select>
      <Button
        label={present < 0 ? "First level" : "Next level"}
        isOff={present === levels.length - 1}
        onPress={() => open(present + 1)}
      />
    </div>
  );
}
