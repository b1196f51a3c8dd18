// The whole table of states so far, with the present stone at the top: the rows that change come after it.
// Once it is finished, it is shown at its full length.
import { useLayoutEffect, useRef } from "preact/hooks";
import { landedBy, type Table } from "./story.js";

export function States({
  table,
  position,
  isFinished,
}: {
  table: Table;
  position: number;
  isFinished: boolean;
}) {
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const row = frame.current!.querySelector<HTMLElement>("[aria-current]")!;
    frame.current!.scrollTop = row.offsetTop - frame.current!.querySelector("thead")!.offsetHeight;
  }, [table, position]);
  return (
    <section
      class={isFinished ? "states finished" : "states"}
      ref={frame}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it
      tabIndex={0}
      aria-label="The table"
    >
      <table>
        <thead>
          <tr>
            <th scope="col">Stone</th>
            <th scope="col">Jumps that land on it, so far</th>
          </tr>
        </thead>
        <tbody>
          {[...table.keys()].map((at) => {
            const jumps = landedBy(table, at, position);
            // The jump from the present stone is the shortest so far.
            const isNew = at > position && jumps[0] === at - position;
            const earlier = jumps.slice(isNew ? 1 : 0);
            return (
              <tr key={at} aria-current={at === position ? "step" : undefined}>
                <th scope="row">{at}</th>
                <td>
                  {isNew && <mark>{jumps[0]}</mark>}{" "}
                  {earlier.map((jump) => jump || "start").join(" ")}
                  {at <= position && jumps.length === 0 && "none"}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}
