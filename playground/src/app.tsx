import { useMemo } from "preact/hooks";
import { Editor, type Typing } from "./editor.js";
import { factsOf } from "./facts.js";
import { Make } from "./make.js";
import { Play } from "./play.js";
import { Race } from "./race/race.js";
import { useRun } from "./race/run.js";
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
  // It is kept here, so that it outlasts a visit to another tab.
  const run = useRun(state.stones);
  const { View } = VIEWS[state.mode];
  return (
    <>
      <header>
        <h1>Frog jump</h1>{" "}
        <p class="quiet">
          The frog's first jump is 1. After a jump of k, its next is k − 1, k or k + 1. Can it land
          on the last stone?
        </p>
      </header>
      <Editor state={state} update={update} type={type} />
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
        <Verdict state={state} facts={facts} />
        <div class="view" inert={state.fault !== undefined}>
          <View state={state} update={update} facts={facts} run={run} />
        </div>
      </section>
      {state.notice && (
        <p role="alert" class="notice" onAnimationEnd={() => update({})}>
          {state.notice}
        </p>
      )}
    </>
  );
}
