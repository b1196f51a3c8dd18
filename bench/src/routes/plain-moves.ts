// What all of the plain code shares.

/** Gives a state's value from those of the states that are one jump on. */
export type Rule<Value> = (onward: Value[], stone: number) => Value;

export function keyOf(stone: number, jump: number): number {
  return 4096 * stone + jump;
}

export function forEachMove(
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
