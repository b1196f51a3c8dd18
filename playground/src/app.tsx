import { useMemo } from "preact/hooks";
import { Editor, type Typing } from "./editor.js";
import { factsOf } from "./facts.js";
import { Make } from "./make.js";
import { Play } from "./play.js";
import { Race } from "./race/race.js";
import { MODES, type Props } from "./state.js";
import { Step } from "./step/step.js";
import { Verdict } from "./verdict.js";

const VIEWS = {
  make: { label: "Make a river", View: Make },
  step: { label: "Step through", View: Step },
  play: { label: "Be the frog", View: Play },
  race: { label: "Race", View: Race },
};

export function App({ state, update, type }: Props & Typing) {
  const facts = useMemo(() => factsOf(state.stones), [state.stones]);
  const { View } = VIEWS[state.mode];
  return (
    <>
      <h1>Frog jump</h1>
      <p class="quiet">
        The frog's first jump is 1. After a jump of k, its next is k − 1, k or k + 1. Can it land on
        the last stone?
      </p>
      <Editor state={state} update={update} type={type} />
      <Verdict state={state} facts={facts} />
      <section class="card" aria-label="The river">
        <nav aria-label="What to do">
          {MODES.map((mode) => (
            <button
              type="button"
              key={mode}
              aria-pressed={mode === state.mode}
              onClick={() => update({ mode })}
            >
              {VIEWS[mode].label}
            </button>
          ))}
        </nav>
        <View state={state} update={update} facts={facts} />
      </section>
      {state.notice && (
        <p role="alert" class="notice" onAnimationEnd={() => update({})}>
          {state.notice}
        </p>
      )}
    </>
  );
}
