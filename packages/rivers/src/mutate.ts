// Small random changes to a recipe, for a search.
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { isGround, type Recipe, type Stretch } from "./recipe.js";

const MOST_STRETCHES = 6;

/** The least and the most that a number may be. A range that starts at 2 is of whole numbers. */
type Range = readonly [number, number];
const SHARE: Range = [0.01, 1];
const SPACING: Range = [2, 64];
const RANGES: Record<Stretch[0], Range[]> = {
  paved: [SHARE],
  ramp: [SHARE],
  gravel: [SHARE, [0.15, 0.95]],
  comb: [SHARE, SPACING],
  lattice: [SHARE, SPACING],
  holes: [SHARE, SPACING],
  tracks: [
    [0.2, 2],
    [0.02, 0.9],
    [0.3, 4],
  ],
  needle: [[0.1, 1]],
  trap: [],
};

/** Plain ground is drawn more often than the rest, since every shape needs some. */
const KINDS = [
  ...Object.keys(RANGES),
  "paved",
  "paved",
  "paved",
  "comb",
  "comb",
  "gravel",
] as Stretch[0][];

/** A seeded source of random choices, and of recipes that are a step or two from another. */
export function mutator(seed: number) {
  const generator = xoroshiro128plus(seed);
  const below = (count: number) => uniformInt(generator, 0, count - 1);
  const unit = () => below(2 ** 30) / 2 ** 30;

  const within = (value: number, [least, most]: Range) => {
    const held = Math.min(Math.max(value, least), most);
    return least === 2 ? Math.round(held) : Number(held.toPrecision(2));
  };
  /** Half of all spacings are powers of two, which is where most algorithms have their seams. */
  const any = (range: Range) =>
    range === SPACING && below(2) === 0
      ? 8 << below(4)
      : within(range[0] * (range[1] / range[0]) ** unit(), range);
  const anyStretch = () => {
    const kind = KINDS[below(KINDS.length)]!;
    return [kind, ...RANGES[kind].map(any)] as unknown as Stretch;
  };
  const nudged = ([kind, ...numbers]: Stretch) => {
    const which = below(Math.max(numbers.length, 1));
    const factor = 2 ** ((2 * unit() - 1) * (below(2) ? 1.2 : 0.3));
    const nudge = (value: number, at: number) => {
      const range = RANGES[kind][at]!;
      return at !== which ? value : below(3) === 0 ? any(range) : within(value * factor, range);
    };
    return [kind, ...numbers.map(nudge)] as unknown as Stretch;
  };

  /** A new stretch takes its stones from the one that it follows. */
  const split = (recipe: Recipe, at: number) => {
    const [kind, ...numbers] = recipe[at]!;
    const [newKind, ...newNumbers] = anyStretch();
    const whole = isShare(kind) ? numbers[0]! : unit();
    const kept = whole * unit() ** 2;
    if (isShare(kind)) numbers[0] = within(kept, SHARE);
    if (isShare(newKind)) newNumbers[0] = within(whole - kept, SHARE);
    return recipe.toSpliced(
      at,
      1,
      ...([
        [kind, ...numbers],
        [newKind, ...newNumbers],
      ] as unknown as Recipe),
    );
  };

  /** The first stretch, made short, and two new ones: an order that single steps seldom reach. */
  const regrown = ([first]: Recipe): Recipe =>
    [first!, anyStretch(), anyStretch()].map(
      ([kind, ...numbers]) =>
        (isShare(kind)
          ? [kind, within(0.05 + 0.3 * unit(), SHARE), ...numbers.slice(1)]
          : [kind, ...numbers]) as unknown as Stretch,
    );

  function mutate(recipe: Recipe): Recipe {
    const at = below(recipe.length);
    const roll = below(12);
    const hasRoom = recipe.length < MOST_STRETCHES;
    let next = recipe.with(at, nudged(recipe[at]!));
    if (roll < 3) return withTrueRest(regrown(recipe));
    if (roll === 3 && recipe.length > 1) next = recipe.toSpliced(at, 1);
    else if (roll === 4) next = recipe.with(at, anyStretch());
    else if (roll === 5 && hasRoom)
      next = recipe.toSpliced(below(2) * recipe.length, 0, anyStretch());
    else if (roll === 6 && hasRoom) next = split(recipe, at);
    // Some changes pay only together.
    return below(4) === 0 || `${next}` === `${recipe}` ? mutate(next) : withTrueRest(next);
  }
  return { below, mutate };
}

function isShare(kind: Stretch[0]): boolean {
  return RANGES[kind][0] === SHARE;
}

/** The last share stands for all that is left. Written so, it still does once a stretch follows. */
function withTrueRest(recipe: Recipe): Recipe {
  const last = recipe.findLastIndex(isGround);
  const [kind = "trap", , ...numbers] = recipe[last] ?? [];
  if (!isShare(kind)) return recipe;
  const taken = recipe
    .slice(0, last)
    .reduce((sum, [kind, share]) => sum + (isShare(kind) ? share! : 0), 0);
  return recipe.with(last, [
    kind,
    Number(Math.max(1 - taken, SHARE[0]).toFixed(2)),
    ...numbers,
  ] as unknown as Stretch);
}
