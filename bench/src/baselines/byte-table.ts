// The strong baseline: one byte per possible state, filled one state at a time, with no hashing
// and no branch on the data in the inner loop.
import { FrogJumpError, type Outcome, type Solver, type Stones } from "@frog-jump/core-types";

export const solver: Solver = { name: "byte-table", findsFewestJumps: false, canCross, solve };

function canCross(stones: Stones): boolean {
  return fill(stones).furthest === stones.length - 1;
}

function solve(stones: Stones): Outcome {
  const { table, rows, furthest } = fill(stones);
  if (furthest < stones.length - 1) return { crossable: false, furthest: stones[furthest]! };

  let stone = furthest;
  let jump = table.indexOf(1, rows[stone]) - rows[stone]!;
  const path = [stones[stone]!];
  while (jump > 0) {
    const position = stones[stone]! - jump;
    while (stones[stone]! > position) stone--;
    path.push(position);
    const cell = rows[stone]! + jump;
    if (table[cell] === 0) jump += table[cell - 1] === 1 ? -1 : 1;
  }
  return { crossable: true, path: path.reverse() };
}

/** `table[rows[stone] + jump]` is 1 if that jump can land on that stone. */
function fill(stones: Stones) {
  const count = stones.length;
  const rows = new Int32Array(count + 1);
  for (let stone = 0; stone < count; stone++) {
    const fastest = Math.min(stone, Math.floor(Math.sqrt(2 * (stones[stone]! - stones[0]!))));
    // Two spare cells let the loop below read past the fastest jump.
    const end = rows[stone]! + fastest + 3;
    if (end >= 2 ** 31) throw new FrogJumpError("MEMORY_LIMIT", "The table would pass 2 GiB.");
    rows[stone + 1] = end;
  }
  const table = new Uint8Array(rows[count]!);
  table[0] = 1;

  let furthest = 0;
  let nearest = 0;
  for (let stone = 1; stone < count; stone++) {
    const position = stones[stone]!;
    const row = rows[stone]!;
    while (position - stones[nearest]! > rows[nearest + 1]! - rows[nearest]! - 2) nearest++;
    let reached = 0;
    for (let from = nearest; from < stone; from++) {
      const jump = (position - stones[from]!) | 0;
      const cell = (rows[from]! + jump) | 0;
      const landed = table[(cell - 1) | 0]! | table[cell]! | table[(cell + 1) | 0]!;
      table[(row + jump) | 0] = landed;
      reached |= landed;
    }
    if (reached === 1) furthest = stone;
  }
  return { table, rows, furthest };
}
