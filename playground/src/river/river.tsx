// The picture: water, stones, arcs and the frog. Of a long river, only what is near the view is drawn.
import { arcHeight } from "@frog-jump/present/river";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Frog } from "./frog.js";
import { positionAt, type Scale, scaleOf, TO_SCALE, xOf } from "./scale.js";

const [HEIGHT, SURFACE, HIGHEST_ARC] = [190, 136, 100];
/** Among more arcs from one stone than this, the labels would overlap. */
const MOST_LABELS = 7;

export interface Arc {
  readonly from: number;
  readonly to: number;
  readonly kind: "route" | "choice" | "splash" | "hint";
}

interface Picture {
  readonly stones: number[];
  readonly description: string;
  readonly arcs: Arc[];
  /** The view follows it. */
  readonly frog: number;
  isDimmed?(position: number): boolean;
  /** The ends of a gap that stops the frog. */
  readonly gap?: readonly [number, number];
  onPick?(position: number): void;
}

export function arcsAlong(path: number[]): Arc[] {
  return path.slice(1).map((to, step) => ({ from: path[step]!, to, kind: "route" }));
}

export function River({ stones, description, arcs, frog, isDimmed, gap, onPick }: Picture) {
  const frame = useRef<HTMLElement>(null);
  const [view, setView] = useState({ left: 0, room: 0 });
  const scale = useMemo(() => scaleOf(stones, view.room), [stones, view.room]);
  const measure = () =>
    setView({ left: frame.current!.scrollLeft, room: frame.current!.clientWidth });
  useLayoutEffect(() => {
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(frame.current!);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const [{ scrollLeft, clientWidth }, x] = [frame.current!, xOf(scale, frog)];
    if (x < scrollLeft + 20 || x > scrollLeft + clientWidth * 0.7)
      frame.current!.scrollLeft = x - clientWidth / 4;
  }, [frog]);

  const isNear = (from: number, to = from) =>
    to > view.left - view.room && from < view.left + 2 * view.room;
  const radius = Math.min(scale.unit * 0.44, 17);
  const placed = arcs.map((arc) => ({ ...arc, x1: xOf(scale, arc.from), x2: xOf(scale, arc.to) }));
  const widest = Math.max(...placed.map(({ x1, x2 }) => x2 - x1), 3 * scale.unit);
  const isCrowded = arcs.filter(({ kind }) => kind !== "route").length > MOST_LABELS;
  const pick = ({ clientX, currentTarget }: MouseEvent & { currentTarget: Element }) =>
    onPick?.(positionAt(scale, clientX - currentTarget.getBoundingClientRect().left, radius));

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it
    <figure class="river" ref={frame} tabIndex={0} aria-label="The picture" onScroll={measure}>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the text box and the buttons do the same */}
      <svg
        role="img"
        aria-label={description}
        width={scale.width}
        height={HEIGHT}
        class={onPick && "picks"}
        onClick={pick}
      >
        <rect class="water" y={SURFACE} width={scale.width} height={HEIGHT - SURFACE} />
        {gap && <path class="gap" d={`M${xOf(scale, gap[0])} ${SURFACE}H${xOf(scale, gap[1])}`} />}
        {placed
          .filter(({ x1, x2 }) => isNear(x1, x2))
          // A shorter arc's label then lies over the longer arcs.
          .toReversed()
          .map(({ from, to, kind, x1, x2 }) => {
            const height = HIGHEST_ARC * arcHeight(x2 - x1, widest);
            const base = SURFACE - radius / 2;
            return (
              <g key={`${from} ${to}`} class={`arc ${kind}`}>
                <path d={`M${x1} ${base}Q${(x1 + x2) / 2} ${base - 2 * height} ${x2} ${base}`} />
                {!isCrowded && (
                  <text x={(x1 + x2) / 2} y={base - height - 4}>
                    {to - from}
                  </text>
                )}
              </g>
            );
          })}
        {stones.map(
          (at, stone) =>
            isNear(scale.xs[stone]!, scale.xs[stone + 1]) && (
              <g key={at} class={isDimmed?.(at) ? "stone dimmed" : "stone"}>
                <Ripples scale={scale} stone={stone} />
                <ellipse cx={scale.xs[stone]} cy={SURFACE} rx={radius} ry={radius * 0.65} />
                <text x={scale.xs[stone]} y={SURFACE + 34}>
                  {at}
                </text>
              </g>
            ),
        )}
        <Frog x={xOf(scale, frog)} y={SURFACE - radius * 0.5} />
      </svg>
    </figure>
  );
}

/** A dot for each empty position after a stone, or a sign that the gap is not to scale. */
function Ripples({ scale, stone }: { scale: Scale; stone: number }) {
  const [from, to] = [scale.marks[stone]!, scale.marks[stone + 1]!];
  if (to - from > TO_SCALE)
    return (
      <text class="break" x={(scale.xs[stone]! + scale.xs[stone + 1]!) / 2} y={SURFACE + 18}>
        ≈
      </text>
    );
  const dots = Array.from(
    { length: to - from - 1 },
    (_, at) => `M${xOf(scale, from + at + 1)} ${SURFACE + 7}h0`,
  );
  return <path class="ripples" d={dots.join("")} />;
}
