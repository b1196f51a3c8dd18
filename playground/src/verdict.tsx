// What is said of the text in the box. It has a fixed height, so that nothing under it moves.
import type { Facts } from "./facts.js";
import type { State } from "./state.js";

export function Verdict({ state, facts }: { state: State; facts: Facts }) {
  const { fault, rivers, notes } = state;
  const { headline, detail } = wordsFor(state, facts);
  const several = rivers > 1 ? [`The text has ${rivers} rivers, and this is the first.`] : [];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it
    <p role="status" id="verdict" tabIndex={0} class={fault || !facts.crossable ? "no" : "yes"}>
      <strong>{headline}</strong> {[...notes, ...several, detail].join(" ")}
    </p>
  );
}

/** A player is told only the par, since the rest would give the route away. */
function wordsFor({ fault, mode }: State, { crossable, path, verdict, why }: Facts) {
  if (fault) return { headline: fault, detail: "Until that is mended, another river is shown." };
  if (mode !== "play") return { headline: verdict, detail: why };
  return {
    headline: crossable ? `Par is ${path.length - 1}.` : "This river has no par.",
    detail: "",
  };
}
