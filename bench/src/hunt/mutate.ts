// Small random changes to a recipe, for a search.

import type { Recipe, Stretch } from "@frog-jump/rivers";
import { dice, isGround } from "@frog-jump/rivers/parts";

const MOST_STRETCHES = 6;

/** The least and the most that a number may be. A range that starts at 2 is of whole numbers. */
type Range = readonly [number, number];
const SHARE: Range = [0.01, 1];
const SPACING: Range = [2, 64];

/** Makes a stretch by asking for each of its numbers in turn. */
type Shape = (pick: (range: Range) => number) => Stretch;

const SHAPES: Record<Stretch[0], Shape> = {
  paved: (pick) => ["paved", pick(SHARE)],
  ramp: (pick) => ["ramp", pick(SHARE)],
  gravel: (pick) => ["gravel", pick(SHARE), pick([0.15, 0.95])],
  comb: (pick) => ["comb", pick(SHARE), pick(SPACING)],
  lattice: (pick) => ["lattice", pick(SHARE), pick(SPACING)],
  holes: (pick) => ["holes", pick(SHARE), pick(SPACING)],
  pairs: (pick) => ["pairs", pick(SHARE), pick(SPACING), Math.round(pick([1, 32]))],
  uneven: (pick) => ["uneven", pick(SHARE), pick(SPACING), pick([2, 8])],
  fork: (pick) => ["fork", pick(SHARE), pick(SPACING), pick([0.05, 0.6])],
  tracks: (pick) => ["tracks", pick([0.2, 2]), pick([0.02, 0.9]), pick([0.3, 4])],
  needle: (pick) => ["needle", pick([0.1, 1])],
  trap: () => ["trap"],
};

/** Plain ground is drawn more often than the rest, since every shape needs some. */
const { paved, comb, gravel } = SHAPES;
const DRAWN = [...Object.values(SHAPES), paved, paved, paved, comb, comb, gravel];

/** A seeded source of random choices, and of recipes that are a step or two from another. */
export function mutator(seed: number) {
  const draw = dice(seed);
  const below = (count: number) => draw(0, count - 1);
  const unit = () => below(2 ** 30) / 2 ** 30;

  /** Half of all spacings are powers of two, which is where most algorithms have their seams. */
  const any = (range: Range) =>
    range === SPACING && below(2) === 0
      ? 8 << below(4)
      : within(range[0] * (range[1] / range[0]) ** unit(), range);
  const anyStretch = () => DRAWN[below(DRAWN.length)]!(any);
  const nudged = (stretch: Stretch) => {
    const which = below(Math.max(stretch.length - 1, 1));
    const factor = 2 ** ((2 * unit() - 1) * (below(2) ? 1.2 : 0.3));
    return remade(stretch, (value, range, at) => {
      if (at !== which) return value;
      return below(3) === 0 ? any(range) : within(value * factor, range);
    });
  };

  /** A new stretch takes its stones from the one that it follows. */
  const split = (recipe: Recipe, at: number) => {
    const whole = shareOf(recipe[at]!) || unit();
    const kept = whole * unit() ** 2;
    return recipe.toSpliced(
      at,
      1,
      withShare(recipe[at]!, kept),
      withShare(anyStretch(), whole - kept),
    );
  };

  /** The first stretch, made short, and two new ones: an order that single steps seldom reach. */
  const regrown = ([first]: Recipe): Recipe =>
    [first!, anyStretch(), anyStretch()].map((stretch) => withShare(stretch, 0.05 + 0.3 * unit()));

  function mutate(recipe: Recipe): Recipe {
    const at = below(recipe.length);
    const roll = below(12);
    const hasRoom = recipe.length < MOST_STRETCHES;
    let next: Recipe = recipe.with(at, nudged(recipe[at]!));
    if (roll === 7) next = respaced(recipe, any(SPACING));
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

function within(value: number, [least, most]: Range): number {
  const held = Math.min(Math.max(value, least), most);
  return least === 2 ? Math.round(held) : Number(held.toPrecision(2));
}

function remade(
  [kind, ...numbers]: Stretch,
  change: (value: number, range: Range, at: number) => number,
): Stretch {
  let at = 0;
  return SHAPES[kind]((range) => change(numbers[at]!, range, at++));
}

/** A stretch that has no share stays as it is. */
function withShare(stretch: Stretch, share: number): Stretch {
  return remade(stretch, (value, range) => (range === SHARE ? within(share, SHARE) : value));
}

/** A fork and its teeth must agree, so they change together. */
function respaced(recipe: Recipe, spacing: number): Recipe {
  return recipe.map((stretch) =>
    remade(stretch, (value, range) => (range === SPACING ? spacing : value)),
  );
}

function shareOf(stretch: Stretch): number {
  let share = 0;
  remade(stretch, (value, range) => {
    if (range === SHARE) share = value;
    return value;
  });
  return share;
}

/** The last stretch takes all that is left, whatever its share says. This writes that in, so that it keeps its stones if another is added after it. */
function withTrueRest(recipe: Recipe): Recipe {
  const last = recipe.findLastIndex(isGround);
  const taken = recipe.slice(0, last).reduce((sum, stretch) => sum + shareOf(stretch), 0);
  return last < 0 ? recipe : recipe.with(last, withShare(recipe[last]!, 1 - taken));
}
