// What a game's developer would write in place of `routes`: a queue, or recursion with a memo.
// Keep it plain, since speeds are measured against it. It checks nothing, and takes up to 4,096 stones.
import type { State } from "@frog-jump/routes";

function keyOf(stone: number, jump: number): number {
  return 4096 * stone + jump;
}

function forEachMove(
  stones: number[],
  from: number,
  before: number,
  move: (to: number, jump: number) => void,
): void {
  for (let to = from + 1; to < stones.length; to++) {
    const jump = stones[to]! - stones[from]!;
    if (jump > before + 1) return;
    if (jump >= before - 1) move(to, jump);
  }
}

interface Visit {
  readonly stone: number;
  readonly jump: number;
  readonly previous?: Visit;
}

export function shortestRoute(stones: number[]): number[] | undefined {
  const visits: Visit[] = [{ stone: 0, jump: 0 }];
  const queued = new Set<number>();
  for (const visit of visits) {
    if (visit.stone === stones.length - 1) {
      const route: number[] = [];
      for (let step: Visit | undefined = visit; step; step = step.previous)
        route.push(stones[step.stone]!);
      return route.reverse();
    }
    forEachMove(stones, visit.stone, visit.jump, (stone, jump) => {
      if (queued.has(keyOf(stone, jump))) return;
      queued.add(keyOf(stone, jump));
      visits.push({ stone, jump, previous: visit });
    });
  }
  return undefined;
}

/** The value of the first state, where a state's value follows from those that are one jump on. */
function evaluate<Value>(
  stones: number[],
  across: Value,
  rule: (onward: Value[], stone: number) => Value,
): Value {
  const memo = new Map<number, Value>();
  function valueAt(stone: number, jump: number): Value {
    if (stone === stones.length - 1) return across;
    const remembered = memo.get(keyOf(stone, jump));
    if (remembered !== undefined) return remembered;
    const onward: Value[] = [];
    forEachMove(stones, stone, jump, (to, next) => onward.push(valueAt(to, next)));
    const value = rule(onward, stone);
    memo.set(keyOf(stone, jump), value);
    return value;
  }
  return valueAt(0, 0);
}

export function countRoutes(stones: number[]): bigint {
  return evaluate(stones, 1n, (counts) => counts.reduce((sum, count) => sum + count, 0n));
}

export function winChance(stones: number[]): number {
  const mean = (chances: number[]) =>
    chances.reduce((sum, chance) => sum + chance, 0) / Math.max(chances.length, 1);
  return evaluate(stones, 1, mean);
}

export function usableStones(stones: number[]): number[] {
  const isUsable = new Uint8Array(stones.length);
  const isCrossable = evaluate(stones, true, (wins, stone) => {
    if (!wins.includes(true)) return false;
    isUsable[stone] = 1;
    return true;
  });
  if (isCrossable) isUsable[stones.length - 1] = 1;
  return stones.filter((_, stone) => isUsable[stone]);
}

export function winningJumps(stones: number[], frog: State): number[] {
  const hopeless = new Set<number>();
  function canWin(stone: number, jump: number): boolean {
    if (stone === stones.length - 1) return true;
    if (hopeless.has(keyOf(stone, jump))) return false;
    let wins = false;
    forEachMove(stones, stone, jump, (to, next) => {
      wins ||= canWin(to, next);
    });
    if (!wins) hopeless.add(keyOf(stone, jump));
    return wins;
  }
  const jumps: number[] = [];
  forEachMove(stones, stones.indexOf(frog.position), frog.jump, (to, jump) => {
    if (canWin(to, jump)) jumps.push(jump);
  });
  return jumps;
}
