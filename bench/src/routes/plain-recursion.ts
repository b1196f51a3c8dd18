// The plain searches, by recursion with a memo.
import type { State } from "@frog-jump/routes";
import { forEachMove, keyOf, type Rule } from "./plain-moves.js";

/** The value of the first state, where one on the last stone has the value `across`. */
export function evaluate<Value>(stones: number[], across: Value, rule: Rule<Value>): Value {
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
