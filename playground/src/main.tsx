// Holds the state, and keeps it and the address in step.
import { COLOURS } from "@frog-jump/explain";
import { render } from "preact";
import { fragmentOf, stateAt } from "./address.js";
import { AddressBar } from "./address-bar.js";
import { App } from "./app.js";
import { clicksOf, unclicked } from "./clicks.js";
import { rewound } from "./game.js";
import { type State, typed } from "./state.js";

const FLEETING = { showsHint: false, isStepping: false, notice: undefined };

const root = document.querySelector("main")!;
const bar = new AddressBar(history);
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

/** `isNew` makes it a step for the Back button. Returns whether the address changes. */
function go(next: State, isNew: boolean): boolean {
  const fragment = fragmentOf(next);
  const isChange = fragment !== fragmentOf(state);
  show(next);
  if (isChange) bar.write(fragment, isNew);
  return isChange;
}

function update(change: Partial<State> | ((state: State) => State)): void {
  const now = { ...state, ...FLEETING };
  const next = typeof change === "function" ? change(now) : { ...now, ...change };
  isEditing = false;
  go(next, next.text !== now.text || next.mode !== now.mode);
}

function type(text: string): void {
  const isChange = go(typed({ ...state, ...FLEETING }, text), !isEditing);
  isEditing ||= isChange;
}

/** Ctrl+Z takes back a click in the picture, or a jump. What was typed is left to the browser. */
function undo(event: KeyboardEvent): void {
  if (event.key.toLowerCase() !== "z" || !(event.ctrlKey || event.metaKey) || event.shiftKey)
    return;
  const isPlaying =
    state.mode === "play" && !state.fault && !(event.target instanceof HTMLTextAreaElement);
  if (isPlaying) update((now) => rewound(now, 1));
  else if (state.mode === "make" && clicksOf(state).length > 0) update(unclicked);
  else return;
  event.preventDefault();
}

addEventListener("keydown", undo);
// A double click is one gesture, so nothing hears its second click.
root.addEventListener("click", (click) => click.detail === 2 && click.stopPropagation(), {
  capture: true,
});
// Leaving the text box ends a run of edits.
root.addEventListener("change", () => {
  isEditing = false;
});
addEventListener("hashchange", () => {
  isEditing = false;
  bar.forget();
  show(stateAt(location.hash.slice(1)));
});
for (const name of ["route", "state", "stop"] as const)
  root.style.setProperty(`--${name}`, COLOURS[name]);
show(state);
