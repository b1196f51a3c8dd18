// The river with its shortest route. A click on the water adds a stone, and one on a stone removes it.
import { plural } from "@frog-jump/present";
import { useRef } from "preact/hooks";
import type { Facts } from "./facts.js";
import { arcsAlong, River } from "./river/river.js";
import { type Props, typed } from "./state.js";

export function Make({ state, update, facts }: Props & { facts: Facts }) {
  const { stones } = state;
  const { path, usable, next, crossable } = facts;
  const bank = path[0]!;
  const furthest = path.at(-1)!;
  const gap = next === undefined ? undefined : ([furthest, next] as const);
  /** The river that the last click made. The view stays where that was. */
  const clicked = useRef<number[]>(undefined);

  function edit(positions: number[]): void {
    const edited = typed(state, positions.join(", "));
    clicked.current = edited.stones;
    if (state.fault) update({ notice: "Mend the text first: a click would replace it." });
    else if (state.rivers > 1)
      update({ notice: "Leave one river in the text first: a click would drop the others." });
    else if (positions.length === 0) update({ notice: "The frog needs a stone to sit on." });
    else update(edited.fault ? { notice: `That stone was not added. ${edited.fault}` } : edited);
  }
  function add(position: number): void {
    if (position > bank && !stones.includes(position))
      edit([...stones, position].sort((a, b) => a - b));
  }

  return (
    <>
      <River
        stones={stones}
        description={`${plural(stones.length, "stone")}, and a shortest route as far as ${furthest}`}
        arcs={arcsAlong(path)}
        frog={bank}
        inView={clicked.current === stones ? [] : (gap ?? [bank, bank])}
        isDimmed={(at) => !usable.has(at)}
        gap={gap}
        onStone={(position) => edit(stones.filter((at) => at !== position))}
        onWater={add}
      />
      <p class="quiet">
        Click the water to add a stone, or a stone to remove it. Faint stones are on no{" "}
        {crossable ? "route" : `way to ${furthest}`}.
      </p>
    </>
  );
}
