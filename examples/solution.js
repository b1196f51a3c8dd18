// A right solution, as people write it: for the judge to pass, and the benchmark to race.
export function canCross(stones) {
  const ground = new Set(stones);
  const tried = new Set();
  const work = [[stones[0], 0]];
  while (work.length > 0) {
    const [position, last] = work.pop();
    if (position === stones.at(-1)) return true;
    for (const jump of [last - 1, last, last + 1]) {
      const key = `${position} ${jump}`;
      if (jump < 1 || !ground.has(position + jump) || tried.has(key)) continue;
      tried.add(key);
      work.push([position + jump, jump]);
    }
  }
  return false;
}
