// Depth-first search, longest jump first, that stops at the first route.
// Time: O(states visited), plus a logarithmic search for each landing that is not remembered.
// Memory: the stack, up to two words per stone, and about a bit per state where states are dense.
import type { Outcome } from "@frog-jump/core-types";
import { highest, type River, SparseGrid } from "@frog-jump/toolkit";
import { Landings, landingStone } from "./landings.js";

/** Unless `withPath`, the path is left empty. */
export function search(river: River, withPath: boolean): Outcome {
  const { stones, count, budget } = river;
  const landingsOf = new Landings(river);
  const memo = new SparseGrid((count >> 5) + 1, 32, budget);

  // A frame is a state: its landings, the jump that led to it, and a bit for each of the three next
  // jumps still to try. The frog starts as if after a jump of 0, from where only stone 1 will do.
  let landings = (1 << 3) | 0b100;
  let jump = 0;
  let untried = count > 1 ? 0b100 : 0;
  let furthest = 0;
  // Invariant: the stack holds the frames of the path to the current state, two words each.
  // When no path is wanted, frames with nothing left to try are left out.
  let stack = budget.ints(16);
  let top = 0;
  let steps = 0;

  while (untried !== 0 || top > 0) {
    if (untried === 0) {
      top = (top - 2) | 0;
      landings = stack[top]!;
      jump = stack[top | 1]! >> 3;
      untried = stack[top | 1]! & 7;
      continue;
    }
    const choice = highest(untried);
    const stone = landingStone(landings, choice);
    const next = (jump - 1 + choice) | 0;
    untried ^= 1 << choice;
    if (stone > furthest) {
      furthest = stone;
      if (stone === count - 1) break;
    }

    steps = (steps + 1) & 1023;
    if (steps === 0) budget.tick(1024);
    const fresh = claim(memo, stone, next);
    if (fresh === 0) continue;
    const onward = landingsOf.after(stone, next);
    // Most states have nowhere new to go, and need no frame.
    if ((fresh & onward) === 0) continue;
    if (untried !== 0 || withPath) {
      if (top === stack.length) stack = budget.grow(stack);
      stack[top] = landings;
      stack[top | 1] = (jump << 3) | untried;
      top = (top + 2) | 0;
    }
    landings = onward;
    jump = next;
    untried = fresh & landings;
  }

  // `+ 0` turns -0 into 0, which is what every strategy reports.
  if (furthest < stones.length - 1) return { crossable: false, furthest: stones[furthest]! + 0 };
  const path: number[] = [];
  if (!withPath) return { crossable: true, path };
  let position = stones[0]!;
  for (let frame = 0; frame < top; frame += 2) {
    position += stack[frame | 1]! >> 3;
    path.push(position);
    budget.tick();
  }
  path.push(position + jump);
  if (furthest > 0) path.push(stones[furthest]! + 0);
  return { crossable: true, path };
}

/**
 * Marks the three jumps that can follow `jump` as tried from `stone`, and returns a bit for each
 * that was not. The memo has a word per stone and band of 30 jumps, so the three bits never straddle
 * words. A jump at the edge of a band has a bit in two, and is at worst tried twice.
 */
function claim(memo: SparseGrid, stone: number, jump: number): number {
  const band = (jump / 30) | 0;
  const shift = (jump - Math.imul(band, 30)) | 0;
  const at = (memo.cell(stone >> 5, band) + (stone & 31)) | 0;
  const { words } = memo;
  const tried = words[at]!;
  words[at] = tried | (0b111 << shift);
  return (~tried >> shift) & (jump === 1 ? 0b110 : 0b111);
}
