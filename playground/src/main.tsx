// Holds the state, and keeps it and the address in step.
import { COLOURS } from "@frog-jump/explain";
import { render } from "preact";
import { fragmentOf, stateAt } from "./address.js";
import { App } from "./app.js";
import { type State, typed } from "./state.js";

const FLEETING = { showsHint: false, isStepping: false, notice: undefined };

const root = document.querySelector("main")!;
let state = stateAt(location.hash.slice(1));
/** True during a run of edits in the text box, which is one step for the Back button. */
let isEditing = false;

function show(next: State): void {
  const focused = document.activeElement;
  state = next;
  render(<App state={state} update={update} type={type} />, root);
  if (focused?.isConnected) return;
  const heir = focused instanceof HTMLTextAreaElement ? "textarea" : "[aria-pressed=true]";
  root.querySelector<HTMLElement>(heir)!.focus();
}

/** `isNew` makes it a step for the Back button. */
function go(next: State, isNew: boolean): void {
  show(next);
  const hash = `#${fragmentOf(next)}`;
  if (hash !== location.hash) history[isNew ? "pushState" : "replaceState"](null, "", hash);
}

function update(change: Partial<State>): void {
  isEditing = false;
  go({ ...state, ...FLEETING, ...change }, "text" in change || "mode" in change);
}

function type(text: string): void {
  const before = location.hash;
  go({ ...typed(state, text), ...FLEETING }, !isEditing);
  isEditing ||= location.hash !== before;
}

// Leaving the text box ends a run of edits.
root.addEventListener("change", () => {
  isEditing = false;
});
addEventListener("hashchange", () => {
  isEditing = false;
  show({ ...stateAt(location.hash.slice(1)), size: state.size });
});
for (const name of ["route", "state", "stop"] as const)
  root.style.setProperty(`--${name}`, COLOURS[name]);
show(state);
