// The river with its shortest route. A click adds a stone, or removes one.
import type { Facts } from "./facts.js";
import { arcsAlong, River } from "./river/river.js";
import { type Props, toggled } from "./state.js";

export function Make({ state, update, facts }: Props & { facts: Facts }) {
  const { path, usable, next, crossable } = facts;
  const furthest = path.at(-1)!;
  return (
    <>
      <River
        stones={state.stones}
        description={`${state.stones.length} stones, and a shortest route as far as ${furthest}`}
        arcs={arcsAlong(path)}
        frog={path[0]!}
        isDimmed={(at) => !usable.has(at)}
        gap={next === undefined ? undefined : [furthest, next]}
        onPick={(position) => update(toggled(state, position))}
      />
      <p class="quiet">
        Click the water to add a stone, or a stone to remove it. Faint stones are on no{" "}
        {crossable ? "route" : `way to ${furthest}`}.
      </p>
    </>
  );
}
