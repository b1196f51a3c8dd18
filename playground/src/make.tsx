// The river with its shortest route. A click on the water adds a stone, and one on a stone removes it.
import { plural } from "@frog-jump/present";
import { useMemo } from "preact/hooks";
import { clicked, clicksOf, ghostsOf } from "./clicks.js";
import type { Facts } from "./facts.js";
import { arcsAlong, River } from "./river/river.js";
import type { Props } from "./state.js";

export function Make({ state, update, facts }: Props & { facts: Facts }) {
  const { stones } = state;
  const { path, usable, next, crossable } = facts;
  const bank = path[0]!;
  const furthest = path.at(-1)!;
  const gap = next === undefined ? undefined : ([furthest, next] as const);
  const ghosts = useMemo(() => ghostsOf(state), [state.text, state.clicks]);
  const click = (position: number) => update((now) => clicked(now, position));
  const isWater = (position: number) =>
    position > Math.min(bank, ...ghosts) && !stones.includes(position);

  return (
    <>
      <River
        stones={stones}
        ghosts={ghosts}
        description={`${plural(stones.length, "stone")}, and a shortest route as far as ${furthest}`}
        arcs={arcsAlong(path)}
        frog={bank}
        // After a click, the view stays where that was.
        inView={clicksOf(state).length > 0 ? [] : (gap ?? [bank, bank])}
        isDimmed={(at) => !usable.has(at)}
        gap={gap}
        onStone={click}
        onWater={(position) => isWater(position) && click(position)}
      />
      <p class="quiet help">
        Click the water to add a stone, or a stone to remove it. Ctrl+Z takes a click back. Faint
        stones are on no {crossable ? "route" : `way to ${furthest}`}.
      </p>
    </>
  );
}
