// The player chooses each jump.
import { shortestRoute } from "@frog-jump/routes";
import { Button } from "./button.js";
import { type Facts, jumps, nextJumps } from "./facts.js";
import { type Arc, arcsAlong, River } from "./river/river.js";
import type { Props } from "./state.js";

export function Play({ state, update, facts }: Props & { facts: Facts }) {
  const { stones, path, showsHint } = state;
  const position = path.at(-1)!;
  const jump = position - (path.at(-2) ?? position);
  const landings = nextJumps(jump)
    .map((next) => position + next)
    .filter((at) => stones.includes(at));
  const best = showsHint ? shortestRoute(stones, { from: { position, jump } }) : undefined;
  const par = facts.path.length - 1;
  const made = path.length - 1;
  const isAcross = position === stones.at(-1);
  const go = (path: number[]) => update({ path, showsHint: false });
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
      <River
        stones={stones}
        description={`The frog is on ${position}`}
        arcs={[...arcsAlong(path), ...choices]}
        frog={position}
        onPick={jumpTo}
      />
      <p aria-live="polite">{advice()}</p>
      <div class="controls">
        {[-1, 0, 1].map(
          (change) =>
            jump + change > 0 && (
              <Button
                key={change}
                label={`Jump ${jump + change}`}
                isMain
                isOff={!landings.includes(position + jump + change)}
                onPress={() => jumpTo(position + jump + change)}
              />
            ),
        )}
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
