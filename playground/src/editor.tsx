// The text box, and the rivers that are ready to take.
import { families, randomRiver } from "@frog-jump/rivers";
import { useRef } from "preact/hooks";
import { chosen, EXAMPLE, type Props } from "./state.js";

const SIZES = [10, 20, 50, 200, 2000];
const RANDOM = "Random level";
const EXAMPLES = new Map([
  ["One way across", EXAMPLE],
  ["A gap too wide", [0, 1, 2, 3, 4, 8, 9, 11]],
  ["The last jump matters", [0, 1, 2, 3, 6]],
  ["The longest jump is not the best", [0, 1, 2, 3, 4, 6, 7]],
]);

function riverOf(source: string, size: number): number[] | undefined {
  if (source === RANDOM) return randomRiver(size, { seed: Math.floor(Math.random() * 2 ** 32) });
  return EXAMPLES.get(source) ?? families.find(({ name }) => name === source)?.generate(size, 1);
}

export interface Typing {
  type(text: string): void;
}

export function Editor({ state, update, type }: Props & Typing) {
  function take(source: string, size = state.size): void {
    const stones = riverOf(source, size);
    if (stones) update({ ...chosen(stones, source), size });
  }
  function resize(size: number): void {
    if (state.source && !EXAMPLES.has(state.source) && !state.fault) take(state.source, size);
    else update({ size, notice: "Size is for the next random level or hard family." });
  }
  const options = (names: Iterable<string | number>) =>
    [...names].map((name) => <option key={name}>{name}</option>);
  return (
    <div class="editor">
      <TextBox text={state.text} isInvalid={state.fault !== undefined} type={type} />
      <label class="source">
        Example
        <select
          value={state.source === RANDOM ? "" : state.source}
          onChange={({ currentTarget }) => take(currentTarget.value)}
        >
          <option value="">Pick…</option>
          <optgroup label="Examples">{options(EXAMPLES.keys())}</optgroup>
          <optgroup label="Hard families">{options(families.map(({ name }) => name))}</optgroup>
        </select>
      </label>
      <label>
        Size
        <select
          value={state.size}
          onChange={({ currentTarget }) => resize(Number(currentTarget.value))}
        >
          {options(SIZES)}
        </select>
      </label>
      <button type="button" onClick={() => take(RANDOM)}>
        {RANDOM}
      </button>
    </div>
  );
}

/**
 * A browser's undo replays what was typed, and knows nothing of a text that the page has put in since: it
 * would splice the two. So each such text gets a new box, with nothing to undo.
 */
function TextBox({ text, isInvalid, type }: Typing & { text: string; isInvalid: boolean }) {
  const box = useRef({ key: 0, text });
  if (text !== box.current.text) box.current = { key: box.current.key + 1, text };
  return (
    <label class="positions">
      Positions of the stones
      <textarea
        key={box.current.key}
        rows={2}
        spellcheck={false}
        value={text}
        aria-invalid={isInvalid}
        aria-describedby="verdict"
        onInput={({ currentTarget: { value } }) => {
          box.current.text = value;
          type(value);
        }}
      />
    </label>
  );
}
