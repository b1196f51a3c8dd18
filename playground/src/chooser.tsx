// A list in which the arrow keys only browse, and Enter or Tab takes the choice. A plain one would take it at each press.
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";

interface Props {
  readonly name: string;
  readonly value: string;
  /** Its options. */
  readonly children: ComponentChildren;
  onChoose(value: string): void;
}

export function Chooser({ name, value, children, onChoose }: Props) {
  const [browsed, setBrowsed] = useState<string>();
  /** True while a key is acting on the closed list. An open list keeps its keys to itself. */
  const isKeyed = useRef(false);

  function choose(chosen: string): void {
    setBrowsed(undefined);
    if (chosen !== value) onChoose(chosen);
  }
  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLSelectElement }): void {
    const { key, currentTarget: list } = event;
    if (key === "Escape") setBrowsed(undefined);
    if (key === "Enter" && list.value !== value) event.preventDefault();
    if (key === "Enter" || key === "Tab") choose(list.value);
    isKeyed.current = /^(Arrow|Page|Home|End)/.test(key);
    setTimeout(() => {
      isKeyed.current = false;
    });
  }
  return (
    <>
      <select
        aria-label={name}
        value={browsed ?? value}
        onKeyDown={onKeyDown}
        onChange={({ currentTarget }) =>
          (isKeyed.current ? setBrowsed : choose)(currentTarget.value)
        }
        onBlur={() => setBrowsed(undefined)}
      >
        {children}
      </select>
      {browsed !== undefined && browsed !== value && (
        <span role="alert" class="notice">
          Press Enter to take it.
        </span>
      )}
    </>
  );
}
