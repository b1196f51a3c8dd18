// One small solver, right by default, with a hook at each place where a fault can be switched on.
import { FrogJumpError, memoryLimit, refuseFrom, validateStones } from "@frog-jump/core-types";

export function faultySolver(fault = {}) {
  const {
    validate = validateStones,
    refuse = refuseFrom,
    limit = memoryLimit,
    read = (stones) => Array.from(stones),
    start = () => ({ stone: 0, jump: 0 }),
    jumps = ({ jump }) => [jump - 1, jump, jump + 1],
    key = (stone, jump) => `${stone} ${jump}`,
    allows = () => true,
    stopsAt = () => false,
    depthFirst = false,
    findsFewestJumps = !depthFirst,
    report = (outcome) => outcome,
    answer = (outcome) => outcome.crossable,
    wrap = (solve) => solve,
  } = fault;

  const solve = wrap((input, options) => {
    validate(input);
    refuse(options);
    const maxStates = limit(options) / 100;
    const stones = read(input);
    const stoneAt = new Map(stones.map((position, stone) => [position, stone]));
    const seen = new Set();
    const work = [start(stones)];
    let best = work[0];

    for (let head = 0; head < work.length && best.stone < stones.length - 1; ) {
      const state = depthFirst ? work.pop() : work[head++];
      const id = key(state.stone, state.jump, stones);
      if (seen.has(id)) continue;
      if (seen.add(id).size > maxStates)
        throw new FrogJumpError("MEMORY_LIMIT", "Too many states.");
      if (state.stone > best.stone) best = state;
      const next = jumps(state)
        .map((jump) => ({ stone: stoneAt.get(stones[state.stone] + jump), jump, from: state }))
        .filter((to) => to.jump > 0 && to.stone !== undefined && allows(to, seen));
      if (stopsAt(next)) break;
      work.push(...next);
    }

    if (best.stone < stones.length - 1) {
      return report({ crossable: false, furthest: input[best.stone] }, input, seen);
    }
    const path = [];
    for (let state = best; state; state = state.from) path.push(input[state.stone]);
    return report({ crossable: true, path: path.reverse() }, input, seen);
  });

  const canCross = (stones, options) => answer(solve(stones, options), stones);
  return { name: "faulty", findsFewestJumps, canCross, solve };
}
