// Each shape has a narrow way to its end, often a single route, and many dead states beside it. A solution that takes
// one state for another, or leaves some out, is then likely to lose one that the route needs.
import type { Ground } from "./ground.js";

/** The most stones in a river, within the usual limits. */
export const ROOM = 2000;
/** A ramp to this jump, and a line that slows from it to a halt, just fit. */
const WIDEST_SPLIT = 1160;

/** A fast frog and a slow one meet: states that are close in place, and far apart in speed. */
function meeting(ground: Ground): void {
  const top = ground.chance(0.65) ? ground.between(900, WIDEST_SPLIT) : ground.scale(12, 900);
  const fast = ground.ramp(top);
  const jump = ground.scale(2, top / 6);
  const leaves = Math.floor(Math.sqrt((top * top + jump * jump) / 2)) - ground.between(1, 3);
  const slow = ground.glide(ground.ramp(leaves), { at: fast.at - ground.scale(1, 60), jump });
  const spare = Math.max(ROOM - 20 - ground.stones.size, 1);
  // One of them is given company of many speeds, and the other goes on alone.
  if (ground.chance(0.5)) {
    const count = ground.between(1, spare);
    ground.pave(fast.at - ground.between(1, Math.min(count, top / 2)), count);
    ground.leave(fast, true);
  } else {
    for (let back = 0, depth = ground.between(0, Math.cbrt(3 * spare) - 1); back < depth; back++) {
      const width = ((depth - back) * (depth - back + 1)) / 2;
      ground.pave(((top - back) * (top - back + 1)) / 2 - width - 1, width);
    }
    ground.leave(slow);
  }
}

/** Frogs of like speed run side by side: states that are far apart in place, and close in speed. */
function braid(ground: Ground): void {
  const frogs = [ground.ramp(ground.scale(12, 700))];
  const count = ground.between(2, 4);
  const jumps = (ROOM - 20 - ground.stones.size) / count / ground.scale(1, 3);
  while (frogs.length < count) frogs.push(ground.wander(frogs.at(-1)!, ground.scale(1, 10)));
  const spread = ground.scale(1, 20);
  const ends = frogs.map((frog) => ground.wander(frog, jumps, spread));
  ground.leave(ends[ground.between(0, count - 1)]!);
}

/** A field, entered at rest or at speed, that only a few of its frogs can leave. */
function field(ground: Ground): void {
  const entry = ground.ramp(
    [1, ground.scale(4, 300), ground.between(300, 1100)][ground.between(0, 2)]!,
  );
  const room = ROOM - 10 - entry.jump;
  const count = ground.chance(0.3) ? ground.between(room / 2, room) : ground.scale(10, room);
  const end = ground.pave(entry.at, count, entry.jump > 3 && ground.chance(0.3) ? 2 : 1);
  const change = 2 * (end - entry.at);
  const slowest = Math.sqrt(Math.max(entry.jump ** 2 - change, 1));
  const jump = ground.between(slowest, Math.sqrt(entry.jump ** 2 + change));
  const frog = { at: end - ground.between(0, Math.min(jump >> 2, count)), jump };
  ground.wander(frog, ground.chance(0.5) ? ground.between(1, 8) : ground.between(3, room - count));
}

/** One route and nothing else, of any length and speed. */
function lone(ground: Ground): void {
  const frog = ground.ramp(ground.between(5, ROOM));
  ground.wander(frog, ground.scale(1, 200));
}

/** One of these is drawn at random, so a shape that is listed more often is likelier. */
export const SHAPES = [meeting, meeting, meeting, meeting, braid, braid, field, field, field, lone];
