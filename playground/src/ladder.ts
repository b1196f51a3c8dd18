// Twenty levels. Each has a band of its own for the chance that a player who guesses wins it, so each can
// be lost, and is harder than the last.
import { randomRiver } from "@frog-jump/rivers";
import { legalJumps, winChance } from "@frog-jump/routes";

const LEVELS = 20;
/** A band's top, as a share of the top of the one before. */
const HARDER = 0.75;
/** After so many levels, always jumping longest must fail. */
const GENTLE = 3;

export function ladder(): number[][] {
  return Array.from({ length: LEVELS }, (_, at) => levelFor(at + 1));
}

function levelFor(number: number): number[] {
  for (let seed = 0; ; seed++) {
    const stones = randomRiver(6 + 2 * number, { seed, decoys: 0.5 });
    const chance = winChance(stones);
    const isInBand = chance <= HARDER ** number && chance > HARDER ** (number + 1);
    if (isInBand && (number <= GENTLE || !fallsToLongest(stones))) return stones;
  }
}

function fallsToLongest(stones: number[], position = stones[0]!, jump = 0): boolean {
  const next = legalJumps(stones, { position, jump }).at(-1);
  return next ? fallsToLongest(stones, position + next, next) : position === stones.at(-1);
}
