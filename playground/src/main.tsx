// Holds the state, and keeps it and the address in step.
import { COLOURS } from "@frog-jump/present/river";
import { render } from "preact";
import { fragmentOf, stateAt } from "./address.js";
import { App } from "./app.js";
import { type State, typed } from "./state.js";

const FLEETING = { showsHint: false, isStepping: false, notice: undefined };

const root = document.querySelector("main")!;
let state = stateAt(location.hash.slice(1));
/**
 * The state before the present run of keystrokes. Each keystroke starts from it again, so a river that was
 * only typed on the way is never fallen back on, and cannot wipe a game.
 */
let beforeTyping: State | undefined;

function show(next: State): void {
  const focused = document.activeElement;
  state = next;
  render(<App state={state} update={update} type={type} />, root);
  if (!focused?.isConnected) root.querySelector<HTMLElement>("[aria-pressed=true]")!.focus();
}

/** `isNew` makes it a step for the Back button. */
function go(next: State, isNew: boolean): void {
  show(next);
  const hash = `#${fragmentOf(next)}`;
  if (hash !== location.hash) history[isNew ? "pushState" : "replaceState"](null, "", hash);
}

function update(change: Partial<State>): void {
  beforeTyping = undefined;
  go({ ...state, ...FLEETING, ...change }, "text" in change || "mode" in change);
}

function type(text: string, isKeystroke: boolean): void {
  const from = (isKeystroke && beforeTyping) || state;
  beforeTyping = isKeystroke ? from : undefined;
  // A run of keystrokes is one step, which starts once the address first changes.
  go({ ...typed(from, text), ...FLEETING }, fragmentOf(state) === fragmentOf(from));
}

// Leaving the text box ends a run of keystrokes.
root.addEventListener("change", () => {
  beforeTyping = undefined;
});
addEventListener("hashchange", () => {
  beforeTyping = undefined;
  show({ ...stateAt(location.hash.slice(1)), size: state.size });
});
for (const name of ["route", "state", "stop"] as const)
  root.style.setProperty(`--${name}`, COLOURS[name]);
show(state);
