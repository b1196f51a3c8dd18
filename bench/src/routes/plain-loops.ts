// The searches of plain-recursion.ts as loops, for routes too long for recursion.
import type { State } from "@frog-jump/routes";
import { forEachMove, keyOf, type Rule } from "./plain-moves.js";

interface Node<Value> {
  readonly stone: number;
  readonly jump: number;
  readonly onward: Node<Value>[];
  value: Value;
}

/** It lists the states stone by stone, and then values them from the far bank back. */
export function evaluate<Value>(stones: number[], across: Value, rule: Rule<Value>): Value {
  const first: Node<Value> = { stone: 0, jump: 0, onward: [], value: across };
  const nodesOn = stones.map((_, stone) => (stone === 0 ? [first] : []));
  const inOrder: Node<Value>[] = [];
  for (let stone = 0; stone < stones.length - 1; stone++) {
    for (const node of nodesOn[stone]!) {
      inOrder.push(node);
      forEachMove(stones, stone, node.jump, (to, jump) => {
        let next = nodesOn[to]!.find((other) => other.jump === jump);
        if (!next) {
          next = { stone: to, jump, onward: [], value: across };
          nodesOn[to]!.push(next);
        }
        node.onward.push(next);
      });
    }
  }
  for (const node of inOrder.reverse()) {
    const onward = node.onward.map(({ value }) => value);
    node.value = rule(onward, node.stone);
  }
  return first.value;
}

export function winningJumps(stones: number[], frog: State): number[] {
  function canWin(stone: number, jump: number): boolean {
    const tried = new Set<number>();
    const waiting = [{ stone, jump }];
    for (let state = waiting.pop(); state; state = waiting.pop()) {
      if (state.stone === stones.length - 1) return true;
      forEachMove(stones, state.stone, state.jump, (to, next) => {
        if (tried.has(keyOf(to, next))) return;
        tried.add(keyOf(to, next));
        waiting.push({ stone: to, jump: next });
      });
    }
    return false;
  }
  const jumps: number[] = [];
  forEachMove(stones, stones.indexOf(frog.position), frog.jump, (to, jump) => {
    if (canWin(to, jump)) jumps.push(jump);
  });
  return jumps;
}
