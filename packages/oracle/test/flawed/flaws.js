// Flawed solutions as data. Each is a way to search, and one part that is wrong within the usual
// limits. A key is of a state: `i` is its stone, `p` its position and `k` its jump.
import { solution } from "./searches.js";

const MEMOS = ["long first", "short first", "same first", "queue"];
const each = (constants, part) => constants.map(part);
const key = (source) => [`key ${source}`, { key: new Function("i", "p", "k", `return ${source}`) }];
const solutions = (groups) =>
  groups.flatMap(([searches, flaws]) =>
    flaws.flatMap(([flaw, parts]) =>
      searches.map((search) => ({ name: `${search}, ${flaw}`, canCross: solution(search, parts) })),
    ),
  );

/** The best rivers are chosen by these. */
// biome-ignore format: a part to a line
export const training = solutions([
  [MEMOS, [
    ...each([10, 31, 100, 131, 256, 500, 997, 1000, 1001, 1009, 1100], (m) => key(`i * ${m} + k`)),
    ...each([100, 1000, 1024, 1500], (m) => key(`k * ${m} + i`)),
    ...each([31, 100, 1000], (m) => key(`p * ${m} + k`)),
    ...each([2001, 10_007, 100_000], (m) => key(`k * ${m} + p`)),
    ...each([5, 8, 9, 10], (s) => key(`i << ${s} | k`)),
    ...each([8, 10], (s) => key(`k << ${s} | i`)),
    ...each([7, 10], (s) => key(`i << ${s} ^ k`)),
    ...each([10, 16, 20], (s) => key(`p << ${s} | k`)),
    ...each([11, 16], (s) => key(`k << ${s} | p`)),
    ...each([10_007, 100_003], (m) => key(`(i * 2001 + k) % ${m}`)),
    ...each(["i", "i ^ k", "i + k", "i * k", "p ^ k", "p - k", "i * 2001 + k % 256", "i * 2001 + k % 1000"], key),
    ...each(["'' + i + k", "'' + k + i", "'' + p + k", "'' + k + p"], key),
  ]],
  [["table"], [
    ...each([10, 64, 100, 256, 500, 1000, 1024], (m) => key(`i * ${m} + k`)),
    ...each([100, 1000], (m) => key(`k * ${m} + i`)),
    ...each([32, 64, 256], (m) => key(`i * 2001 + k % ${m}`)),
    ...each(["i << 10 | k", "'' + i + k"], key),
    ...each([1, 2, 3, 8, 16, 32, 50], (n) => [`the ${n} fastest of a stone`, { keep: (jumps) => jumps.slice(-n) }]),
    ...each([1, 2, 3, 8, 16, 32, 50], (n) => [`the ${n} slowest of a stone`, { keep: (jumps) => jumps.slice(0, n) }]),
    ["the slowest and the fastest of a stone", { keep: (jumps) => jumps.filter((_, at) => at === 0 || at === jumps.length - 1) }],
    ["all between the slowest and the fastest", { keep: (jumps) => jumps.length === 0 ? [] : Array.from({ length: jumps.at(-1) - jumps[0] + 1 }, (_, more) => jumps[0] + more) }],
  ]],
  [["long first"], [
    ...each([63, 255, 1000, 1500, 1990], (n) => [`jumps up to ${n}`, { allows: ({ k }) => k <= n }]),
    ...each([65_535, 1e6], (n) => [`positions up to ${n}`, { allows: ({ p }) => p <= n }]),
    ...each([3, 10, 64, 100, 256, 500, 900], (n) => [`a window of ${n} stones`, { allows: ({ i }, from) => i - from.i <= n }]),
    ...each([10, 100, 1000], (n) => [`no slowing past ${n}`, { allows: ({ k }, from) => k < n || k >= from.k }]),
    ...each([2, -2].flatMap((change) => [0, 40, 500].map((from) => [change, from])), ([change, from]) =>
      [`a change of ${change} from jump ${from} on`, { invents: (k) => (k >= from ? [k + change] : []) }]),
    ["a jump of 1 at any time", { invents: () => [1] }],
  ]],
  [MEMOS, each([2000, 10_000, 30_000, 50_000], (n) => [`${n} steps`, { steps: n }])],
]);

/** These measure the rivers. They must play no part in shaping or choosing them. */
// biome-ignore format: a part to a line
export const heldOut = solutions([
  [MEMOS, [
    ...each([37, 200, 701, 999, 1013, 1050], (m) => key(`i * ${m} + k`)),
    ...each([500, 1111], (m) => key(`k * ${m} + i`)),
    ...each([101, 512], (m) => key(`p * ${m} + k`)),
    ...each([5000, 65_537], (m) => key(`k * ${m} + p`)),
    ...each(["i << 6 | k", "k << 9 ^ i", "p << 8 | k", "p << 18 | k", "k << 14 | p", "p ^ k << 12"], key),
    ...each(["(i * 4099 + k) % 65521", "i * 2001 + k % 512", "i % 1024 * 2001 + k"], key),
    ...each(["p + k", "i * 1031 + k", "p * 800 + k"], key),
  ]],
  [["table"], [
    ...each([20, 128, 300, 800, 1001], (m) => key(`i * ${m} + k`)),
    ...each(["k * 512 + i", "i * 2001 + k % 100", "p * 100 + k", "'' + k + i"], key),
    ...each([4, 10, 25, 40], (n) => [`the ${n} fastest of a stone`, { keep: (jumps) => jumps.slice(-n) }]),
    ...each([4, 10, 25, 40], (n) => [`the ${n} slowest of a stone`, { keep: (jumps) => jumps.slice(0, n) }]),
  ]],
  [["short first"], [
    ...each([127, 1100, 1800], (n) => [`jumps up to ${n}`, { allows: ({ k }) => k <= n }]),
    ...each([1e5, 1.5e6], (n) => [`positions up to ${n}`, { allows: ({ p }) => p <= n }]),
    ...each([20, 50, 200, 700], (n) => [`a window of ${n} stones`, { allows: ({ i }, from) => i - from.i <= n }]),
    ...each([50, 1200], (n) => [`no steady jump past ${n}`, { allows: ({ k }, from) => k < n || k !== from.k }]),
    ...each([100, 900], (n) => [`a change of 3 from jump ${n} on`, { invents: (k) => (k >= n ? [k + 3] : []) }]),
    ["half the jump", { invents: (k) => [k >> 1] }],
  ]],
  [MEMOS, each([5000, 20_000], (n) => [`${n} steps`, { steps: n }])],
]);
