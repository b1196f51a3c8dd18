// Rivers on which two states share a memo key, and the route needs one of them. Which one a search
// loses depends on its order, so each collision comes with an ending for either state.
import { rampTo } from "./arbitraries.js";

/**
 * For the key stone * `factor` + jump. A ramp ends at jump factor + `slow`. A line leaves it after
 * jump `leave`, slows down to `slow` with jump `twice` repeated, and ends 1 past the ramp.
 */
function packed(factor: number, slow: number, leave: number, twice: number, ending: string) {
  const stones = rampTo(factor + slow);
  const end = stones.at(-1)!;
  let position = stones[leave]!;
  for (let jump = leave - 1; jump >= slow; jump--) {
    for (let times = jump === twice ? 2 : 1; times > 0; times--) {
      position += jump;
      stones.push(position);
    }
  }
  stones.push(ending === "fast" ? end + factor + slow + 1 : position + slow + 1);
  return [
    `Mistake: a memo key of stone * ${factor} + jump, which loses a ${ending} frog`,
    [...new Set(stones)].sort((a, b) => a - b),
  ] as const;
}

/** Stone 13 after a jump of 13, and stone 131 after a jump of 3, are both "1313". */
function joined() {
  const stones = rampTo(13);
  for (let jump = 12; stones.length < 135; jump--) stones.push(stones.at(-1)! + Math.max(jump, 3));
  return ["Mistake: a memo key that joins the digits of stone and jump", stones] as const;
}

export const collisions = [
  packed(100, 3, 73, 31, "fast"),
  packed(100, 6, 75, 62, "slow"),
  packed(1000, 4, 710, 417, "fast"),
  packed(1000, 4, 710, 417, "slow"),
  packed(1024, 4, 727, 384, "fast"),
  packed(1024, 4, 727, 384, "slow"),
  joined(),
];
