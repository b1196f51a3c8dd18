// Short rivers for shrinking. Jumps and positions of different sizes meet in them, so two states
// can share a careless key, though there are few stones.
import { Ground } from "./ground.js";

const ROOM = 199;

/** A frog speeds up, slows down again and goes on alone, past dead ends. */
export function hill(seed: number): number[] {
  const ground = new Ground(seed);
  // It may dawdle first, so that a search that tries long jumps first goes astray on the ramp.
  const dawdles = ground.chance(0.5);
  let frog = ground.ramp(dawdles ? ground.between(3, 12) : ground.between(8, 45));
  if (dawdles) {
    ground.ramp(ground.between(frog.jump, 50));
    frog = ground.speedUp(ground.wander(frog, ground.between(1, 10)), ground.between(0, 35));
  }
  const slack = ground.between(0, 60);
  frog = ground.glide(frog, {
    at: frog.at + frog.jump ** 2 / 2 + slack,
    jump: ground.scale(1, frog.jump),
  });
  const end = ground.wander(frog, ground.scale(1, 80));
  for (let fields = ground.between(1, 2); fields > 0; fields--) {
    const start = ground.chance(0.5) ? ground.scale(1, 200) : ground.between(0, end.at);
    ground.pave(start, ground.between(1, ROOM - ground.stones.size), ground.between(1, 2));
  }
  const stones = [...ground.stones].filter((at) => at <= end.at);
  return stones.sort((a, b) => a - b).slice(0, ROOM);
}
