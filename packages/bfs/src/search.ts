// Breadth-first search by number of jumps. States with the same jump, in the same block of 32
// positions and at the same depth, are queued and expanded together.
// Time: O(stones + states), plus a logarithmic search where a jump passes over empty blocks.
// Memory: the blocks, the frontier, and a cell for each block and jump that is reached.
import type { Outcome } from "@frog-jump/core-types";
import {
  type Blocks,
  highest,
  overflow,
  packBlocks,
  type River,
  SparseGrid,
  seek,
} from "@frog-jump/toolkit";
import { BITS, ENTRY, Frontier, JUMP } from "./frontier.js";

// A cell is two words, so each state has two bits. They say how its jump compares with the one
// before it on a shortest path: both are set if they are equal, neither if the state is unvisited.
const NOT_SHORTER = 0;
const NOT_LONGER = 1;

/**
 * Unless `withPath`, the path is left empty. The frog has landed on the first stone with `firstJump`:
 * one that is at rest is as if after a jump of 0.
 */
export function search(river: River, withPath: boolean, firstJump = 0): Outcome {
  const { stones, count, budget } = river;
  const origin = stones[0]!;
  const span = stones[count - 1]! - origin;
  const blocks = packBlocks(river);
  const visited = new SparseGrid(blocks.count, 2, budget);
  let level = new Frontier(budget);
  let next = new Frontier(budget);
  let furthest = 0;
  let steps = 0;

  level.add(0, 0, firstJump, 1);
  // Invariant: `level` holds the states at one depth, and those no deeper are all visited.
  // When no path is wanted, deeper states may join an entry of it that is still waiting.
  while (level.end > 0) {
    const { words, end } = level;
    for (let at = 0; at < end; at += ENTRY) {
      const block = words[at]!;
      const jump = words[at | JUMP]!;
      const bits = words[at | BITS]!;
      const distance = blocks.starts[block]! + highest(bits);
      if (distance > furthest) furthest = distance;
      if (furthest === span) {
        if (river.blocked) return { crossable: false, furthest: origin + span };
        const path = withPath ? walkBack(river, blocks, visited, jump) : [];
        return { crossable: true, path };
      }
      steps = (steps + 1) & 1023;
      if (steps === 0) budget.tick(1024);
      level.start = at + ENTRY;
      expand(blocks, visited, withPath ? undefined : level, next, block, jump, bits);
    }
    const spent = level;
    spent.start = 0;
    spent.end = 0;
    level = next;
    next = spent;
  }
  return { crossable: false, furthest: origin + furthest };
}

/** Makes all three jumps from a set of states. Each one's landings straddle two blocks. */
function expand(
  { starts, grounds, count }: Blocks,
  visited: SparseGrid,
  level: Frontier | undefined,
  next: Frontier,
  block: number,
  before: number,
  bits: number,
): void {
  const shortest = Math.max(before - 1, 1);
  // On dense ground no block is left out, so the landing block can be counted off.
  let near = Math.min(block + (shortest >> 5), count);
  if (starts[near] !== starts[block]! + (shortest & ~31)) near = block;

  for (let jump = shortest; jump <= before + 1; jump++) {
    const start = starts[block]! + (jump & ~31);
    if (starts[near]! < start && starts[++near]! < start) near = seek(starts, start, near, count);
    let far = near;
    if (starts[near] === start) {
      const landed = (bits << jump) & grounds[far++]!;
      if (landed !== 0) visit(visited, level, next, near, jump, before, landed);
    }
    if (starts[far] === start + 32) {
      const landed = overflow(bits, jump) & grounds[far]!;
      if (landed !== 0) visit(visited, level, next, far, jump, before, landed);
    }
  }
}

function visit(
  visited: SparseGrid,
  level: Frontier | undefined,
  next: Frontier,
  block: number,
  jump: number,
  before: number,
  bits: number,
): void {
  const cell = visited.cell(block, jump);
  const { words } = visited;
  const fresh = bits & ~(words[cell + NOT_SHORTER]! | words[cell + NOT_LONGER]!);
  if (fresh === 0) return;
  if (jump >= before) words[cell + NOT_SHORTER]! |= fresh;
  if (jump <= before) words[cell + NOT_LONGER]! |= fresh;
  const joined = level?.join(cell, block, jump, fresh);
  if (!joined) next.add(cell, block, jump, fresh);
}

/** The path that ends on the last stone, with a jump of `last`. */
function walkBack(
  { stones, count, budget }: River,
  blocks: Blocks,
  visited: SparseGrid,
  last: number,
): number[] {
  const origin = stones[0]!;
  const span = stones[count - 1]! - origin;
  const path = [origin + span];
  let block = blocks.count - 1;
  for (let distance = span, jump = last; distance > 0; ) {
    budget.tick();
    while (blocks.starts[block]! > distance) budget.tickAt(block--);
    const cell = visited.cell(block, jump);
    const bit = distance & 31;
    distance -= jump;
    path.push(origin + distance);
    jump -= (visited.words[cell + NOT_SHORTER]! >> bit) & 1;
    jump += (visited.words[cell + NOT_LONGER]! >> bit) & 1;
  }
  return path.reverse();
}
