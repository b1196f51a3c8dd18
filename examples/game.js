// A game's logic: make a ladder of levels, give one's par, and hint at the best jump. Run `pnpm build` first.
// In your own project, import from "@frog-jump/rivers" and "@frog-jump/routes".
import { randomRiver } from "../packages/rivers/dist/index.js";
import { shortestRoute, winChance } from "../packages/routes/dist/index.js";

/** A player who guesses wins each level less often than the one before. Size alone does not see to that. */
function levelFor(number) {
  for (let seed = 0; ; seed++) {
    const stones = randomRiver(6 + 2 * number, { seed, decoys: 0.5 });
    const chance = winChance(stones);
    if (chance <= 0.75 ** number && chance > 0.75 ** (number + 1)) return stones;
  }
}

const ladder = Array.from({ length: 10 }, (_, at) => levelFor(at + 1));
console.log(`Chances: ${ladder.map((stones) => winChance(stones).toFixed(3)).join(" ")}`);

const level = ladder[3];
const par = shortestRoute(level).length - 1;
console.log(`Level: ${level.join(" ")}`);
console.log(`Par: ${par} jumps`);

/** The jump that keeps to the fewest, or undefined if the frog has arrived or cannot get across. */
function hint(frog) {
  const next = shortestRoute(level, { from: frog })?.[1];
  return next === undefined ? undefined : next - frog.position;
}

// A player who takes every hint. The frog starts at rest, as if after a jump of 0.
let frog = { position: level[0], jump: 0 };
for (let jump = hint(frog); jump !== undefined; jump = hint(frog)) {
  console.log(`On ${frog.position}, jump ${jump}`);
  frog = { position: frog.position + jump, jump };
}
console.log(`Across, on ${frog.position}`);
