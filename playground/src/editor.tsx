// The text box, and the rivers that are ready to take.
import { families } from "@frog-jump/rivers";
import { useRef } from "preact/hooks";
import { Chooser } from "./chooser.js";
import { EXAMPLES, RANDOM, riverOf, SIZES } from "./sources.js";
import { chosen, type Props } from "./state.js";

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
      <div class="field source">
        Example
        <Chooser
          name="Example"
          value={state.source === RANDOM || state.fault ? "" : state.source}
          onChoose={take}
        >
          <option value="" disabled>
            Pick…
          </option>
          <optgroup label="Examples">{options(EXAMPLES.keys())}</optgroup>
          <optgroup label="Hard families">{options(families.map(({ name }) => name))}</optgroup>
        </Chooser>
      </div>
      <div class="field">
        Size
        <Chooser name="Size" value={`${state.size}`} onChoose={(size) => resize(Number(size))}>
          {options(SIZES)}
        </Chooser>
      </div>
      <button type="button" onClick={() => take(RANDOM)}>
        {RANDOM}
      </button>
    </div>
  );
}

/**
 * A browser's undo replays what was typed, and knows nothing of a text that the page has put in since: it
 * would splice the two. So each such text gets a new box, with nothing to undo, and as tall as the last.
 */
function TextBox({ text, isInvalid, type }: Typing & { text: string; isInvalid: boolean }) {
  const element = useRef<HTMLTextAreaElement>(null);
  const box = useRef({ key: 0, text, height: "" });
  if (text !== box.current.text)
    box.current = { key: box.current.key + 1, text, height: element.current!.style.height };
  return (
    <label class="field positions">
      Positions of the stones
      <textarea
        key={box.current.key}
        ref={element}
        style={{ height: box.current.height }}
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
