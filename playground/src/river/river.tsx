// The picture: water, stones, arcs and the frog. Of a long river, only what is near the view is drawn.
import { arcHeight } from "@frog-jump/explain";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Frog } from "./frog.js";
import { positionAt, type Scale, scaleOf, TO_SCALE, xOf } from "./scale.js";

const HEIGHT = 182;
const SURFACE = 136;
const HIGHEST_ARC = 100;
/** In a picture under so many pixels wide, as on a phone, the sky is lower by so many. */
const NARROW = { under: 480, lower: 36 };
/** The side of the square around a stone that takes its clicks. */
const TARGET = 34;
/** Among more arcs from one stone than this, the labels would overlap. */
const MOST_LABELS = 7;
/** The pixels that are kept between what must be seen and the edge of the view. */
const EDGE = 28;

export interface Arc {
  readonly from: number;
  readonly to: number;
  readonly kind: "route" | "choice" | "splash" | "hint";
}

interface Picture {
  readonly stones: number[];
  /** Places where there is no stone, but which are drawn and take clicks as if there were. */
  readonly ghosts?: number[];
  readonly description: string;
  readonly arcs: Arc[];
  readonly frog: number;
  /** The view moves to show these two positions, or the second if both do not fit. */
  readonly inView: readonly [from?: number, to?: number];
  isDimmed?(position: number): boolean;
  /** The ends of a gap that stops the frog. */
  readonly gap?: readonly [number, number];
  onStone?(position: number): void;
  onWater?(position: number): void;
}

export function arcsAlong(path: number[]): Arc[] {
  return path.slice(1).map((to, step) => ({ from: path[step]!, to, kind: "route" }));
}

export function River(picture: Picture) {
  const { ghosts, description, arcs, frog, inView, isDimmed, gap, onStone, onWater } = picture;
  const stones = useMemo(
    () => [...picture.stones, ...(ghosts ?? [])].sort((a, b) => a - b),
    [picture.stones, ghosts],
  );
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
    if (inView.length === 0) return;
    const { scrollLeft, clientWidth } = frame.current!;
    const [from = 0, to = 0] = inView.map((at) => xOf(scale, at!) - scrollLeft);
    if (from < EDGE || from > 0.7 * clientWidth || to > clientWidth - EDGE)
      frame.current!.scrollLeft += Math.max(from - clientWidth / 4, to + EDGE - clientWidth);
  }, [scale, `${inView}`]);

  const isNear = (from: number, to = from) =>
    to > view.left - view.room && from < view.left + 2 * view.room;
  const radius = Math.min(scale.unit * 0.44, 17);
  const placed = arcs.map((arc) => ({ ...arc, x1: xOf(scale, arc.from), x2: xOf(scale, arc.to) }));
  const widest = Math.max(...placed.map(({ x1, x2 }) => x2 - x1), 3 * scale.unit);
  const isCrowded = arcs.filter(({ kind }) => kind !== "route").length > MOST_LABELS;
  const reach = Math.min(scale.unit, TARGET);
  const top = view.room < NARROW.under ? NARROW.lower : 0;
  const pickWater = ({ clientX, currentTarget }: MouseEvent & { currentTarget: Element }) =>
    onWater?.(positionAt(scale, clientX - currentTarget.getBoundingClientRect().left));
  const classOf = (at: number) => {
    if (ghosts?.includes(at)) return "ghost";
    return isDimmed?.(at) ? "stone dimmed" : "stone";
  };

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it
    <figure class="river" ref={frame} tabIndex={0} aria-label="The picture" onScroll={measure}>
      <svg
        role="img"
        aria-label={description}
        width={scale.width}
        height={HEIGHT - top}
        viewBox={`0 ${top} ${scale.width} ${HEIGHT - top}`}
        class={onStone && "picks"}
      >
        <rect class="water" y={SURFACE} width={scale.width} height={HEIGHT - SURFACE} />
        {/* biome-ignore lint/a11y/noStaticElementInteractions: the text box and the buttons do the same */}
        <rect
          class="target"
          y={SURFACE - radius}
          width={scale.width}
          height={HEIGHT}
          onClick={pickWater}
        />
        {gap && <path class="gap" d={`M${xOf(scale, gap[0])} ${SURFACE}H${xOf(scale, gap[1])}`} />}
        {placed
          .filter(({ x1, x2 }) => isNear(x1, x2))
          // A shorter arc's label then lies over the longer arcs.
          .toReversed()
          .map(({ from, to, kind, x1, x2 }) => {
            const height = (HIGHEST_ARC - top) * arcHeight(x2 - x1, widest);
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
              // biome-ignore lint/a11y/noStaticElementInteractions: as for the water
              <g key={at} class={classOf(at)} onClick={() => onStone?.(at)}>
                <Ripples scale={scale} stone={stone} />
                <rect
                  class="target"
                  x={scale.xs[stone]! - reach / 2}
                  y={SURFACE - TARGET / 2}
                  width={reach}
                  height={TARGET}
                />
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
  const from = scale.marks[stone]!;
  const to = scale.marks[stone + 1]!;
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
