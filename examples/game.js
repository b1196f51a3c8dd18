// A game's logic: make a level, give its par, and hint at the best jump. Run `pnpm build` first.
// In your own project, import from "@frog-jump/rivers" and "@frog-jump/routes".
import { randomRiver } from "../packages/rivers/dist/index.js";
import { shortestRoute } from "../packages/routes/dist/index.js";

const level = randomRiver(14, { seed: 3, decoys: 0.5 });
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
