// What is said of the text in the box. The styles place it where, however long it is, it moves no button.
import type { Facts } from "./facts.js";
import type { State } from "./state.js";

export function Verdict({ state, facts }: { state: State; facts: Facts }) {
  const { fault, rivers, notes } = state;
  const { headline, detail } = wordsFor(state, facts);
  const several = rivers > 1 ? [`The text has ${rivers} rivers, and this is the first.`] : [];
  return (
    <div class={`verdict ${state.mode} ${fault ? "fault" : ""}`}>
      <p role="status" id="verdict" class={fault || !facts.crossable ? "no" : "yes"}>
        <strong>{headline}</strong> {[...notes, ...several, detail].join(" ")}
      </p>
    </div>
  );
}

/** The reasons stand only under the picture of the route. A player is told only the par. */
function wordsFor({ fault, mode }: State, { crossable, path, verdict, why }: Facts) {
  if (fault) return { headline: fault, detail: "The faint view is of another river." };
  if (mode === "make") return { headline: verdict, detail: why };
  if (mode !== "play") return { headline: verdict, detail: "" };
  const par = path.length - 1;
  return {
    headline: crossable && par > 0 ? `Par is ${par}.` : "This river has no par.",
    detail: "",
  };
}
