// Holds the state, and keeps it and the address in step.
import { COLOURS } from "@frog-jump/present/river";
import { render } from "preact";
import { App } from "./app.js";
import { chosen, EXAMPLE, INITIAL, type State, typed } from "./state.js";

const root = document.querySelector("main")!;
let state = INITIAL;
/** Whether a key is being handled, and whether one made the present entry in the history. */
let [isKeystroke, wasKeystroke] = [false, false];

function show(change: Partial<State>): void {
  state = { ...state, ...change };
  render(<App state={state} update={update} />, root);
}

/** A run of keystrokes is one step for the Back button. */
function update(change: Partial<State>): void {
  if (change.stones) {
    history[isKeystroke && wasKeystroke ? "replaceState" : "pushState"](
      null,
      "",
      `#${change.stones}`,
    );
    wasKeystroke = isKeystroke;
  }
  isKeystroke = false;
  show(change);
}

function followLink(): void {
  const text = decoded(location.hash.slice(1));
  const change = text ? typed(state, text) : chosen(state, EXAMPLE);
  wasKeystroke = false;
  show(
    change.fault || change.rivers! > 1
      ? change
      : { ...change, text: (change.stones ?? state.stones).join(", ") },
  );
}

function decoded(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

root.addEventListener("beforeinput", ({ data, inputType }) => {
  isKeystroke = data?.length === 1 || inputType.startsWith("deleteContent");
});
addEventListener("hashchange", followLink);
for (const name of ["route", "state", "stop"] as const)
  root.style.setProperty(`--${name}`, COLOURS[name]);
followLink();
