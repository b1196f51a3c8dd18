// The word sweep, for four stones at a time. src/words.ts describes it and its memory, and does the
// same in JavaScript, to the same words.
//
// A group's four words are one vector. Its frogs first jump within the group, a stone at a time, and
// then from all four stones to each later group in reach. Nothing branches on which stones are hit.

import { BASES, GAVE_UP, MOST_PASSED, STRETCH, WIDEST_SPREAD, WORDS } from "./word-layout";

// Here a stone is known by its address, which is 4 times its index.
const WORDS_AT = 4 * WORDS;
const BASES_AT = 4 * BASES;
const GROUP = 16;

/** The frog has landed on the stone `first` by `jump`. Returns the stretch's last stone in reach, or `GAVE_UP`. */
export function sweep(count: i32, first: i32, jump: i32): i32 {
  const group = (4 * first) & -GROUP;
  const last = (4 * count - 4) & -GROUP;
  for (let at = group; at <= last; at += GROUP) v128.store(at, i32x4.splat(0), WORDS_AT);
  const base = max(jump - 16, 1);
  store<i32>(4 * first, 1 << (jump - base), WORDS_AT);
  return sweepGroups(group, group, last, base);
}

/** The same for the next stretch, with the frogs that left the one before, and the window that it ended with. */
export function sweepOn(count: i32): i32 {
  const last = (4 * count - 4) & -GROUP;
  const horizon = min(4 * MOST_PASSED - GROUP, last);
  for (let at = 0; at <= last; at += GROUP) {
    const flight = at <= horizon ? v128.load(at, WORDS_AT + 4 * STRETCH) : i32x4.splat(0);
    v128.store(at, flight, WORDS_AT);
  }
  return sweepGroups(0, horizon, last, load<i32>(STRETCH, BASES_AT));
}

function sweepGroups(group: i32, horizon: i32, last: i32, base: i32): i32 {
  let furthest = 0;

  // Invariant: every frog in flight is in a group up to `horizon`, and its jump is in the window.
  while (group <= horizon && group < 4 * STRETCH) {
    let words = v128.load(group, WORDS_AT);
    const own = v128.load(group);
    const starts = i32x4.add(own, i32x4.splat(base));
    const start0 = v128.shuffle<i32>(starts, starts, 0, 0, 0, 0);
    const start1 = v128.shuffle<i32>(starts, starts, 1, 1, 1, 1);
    const start2 = v128.shuffle<i32>(starts, starts, 2, 2, 2, 2);
    const start3 = v128.shuffle<i32>(starts, starts, 3, 3, 3, 3);
    const jumps0 = inline.always(onward(v128.shuffle<i32>(words, words, 0, 0, 0, 0)));
    words = v128.or(words, inline.always(landed(own, start0, jumps0)));
    const jumps1 = inline.always(onward(v128.shuffle<i32>(words, words, 1, 1, 1, 1)));
    words = v128.or(words, inline.always(landed(own, start1, jumps1)));
    const jumps2 = inline.always(onward(v128.shuffle<i32>(words, words, 2, 2, 2, 2)));
    words = v128.or(words, inline.always(landed(own, start2, jumps2)));
    const jumps3 = inline.always(onward(v128.shuffle<i32>(words, words, 3, 3, 3, 3)));
    v128.store(group, words, WORDS_AT);
    store<i32>(group >> 2, base, BASES_AT);

    const all = inline.always(merged(words));
    let target = group;
    if (all !== 0) furthest = group;
    if (all !== 0 && group < last) {
      // The furthest that a frog can get: from the group's last stone, by 1 more than the longest jump.
      const reach = load<i32>(group, 12) + base + 32 - clz(all);
      do {
        target += GROUP;
        const positions = v128.load(target);
        let landings = v128.load(target, WORDS_AT);
        landings = v128.or(landings, inline.always(landed(positions, start0, jumps0)));
        landings = v128.or(landings, inline.always(landed(positions, start1, jumps1)));
        landings = v128.or(landings, inline.always(landed(positions, start2, jumps2)));
        landings = v128.or(landings, inline.always(landed(positions, start3, jumps3)));
        v128.store(target, landings, WORDS_AT);
      } while (load<i32>(target, GROUP) <= reach);
      if (target - group > 4 * MOST_PASSED) return GAVE_UP;
      horizon = max(horizon, target);
    }
    // A frog at an edge of the window may have left it, so it is moved, and the group is swept again.
    if (all & select<i32>(0x80000001, 0x80000000, base > 1)) base = recentre(group, horizon, base);
    else group += GROUP;
    if (base === 0) return GAVE_UP;
  }
  store<i32>(group >> 2, base, BASES_AT);
  const reached = i32x4.bitmask(i32x4.ne(v128.load(furthest, WORDS_AT), i32x4.splat(0)));
  return (furthest >> 2) + 31 - clz(reached);
}

/** The jumps that may follow these. */
function onward(words: v128): v128 {
  return v128.or(words, v128.or(i32x4.shl(words, 1), i32x4.shr_u(words, 1)));
}

/**
 * For each of four positions, the one of `jumps` that lands there, from a stone whose window starts at
 * `start`. WebAssembly cannot shift each lane by its own amount, so each byte of 1 << offset is looked
 * up in a table. An offset that is outside the window finds only zeros.
 */
function landed(positions: v128, start: v128, jumps: v128): v128 {
  const offsets = i32x4.min_u(i32x4.sub(positions, start), i32x4.splat(127));
  const repeated = i8x16.swizzle(
    offsets,
    i8x16(0, 0, 0, 0, 4, 4, 4, 4, 8, 8, 8, 8, 12, 12, 12, 12),
  );
  const inBytes = i8x16.sub(repeated, i32x4.splat(0x18100800));
  const powers = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
  return v128.and(i8x16.swizzle(powers, inBytes), jumps);
}

function merged(words: v128): i32 {
  const pairs = v128.or(words, v128.shuffle<i32>(words, words, 2, 3, 0, 1));
  return i32x4.extract_lane(v128.or(pairs, v128.shuffle<i32>(pairs, pairs, 1, 0, 3, 2)), 0);
}

/** Centres the window on the flight. Returns its new base, or 0 if the flight is too wide. */
function recentre(group: i32, horizon: i32, base: i32): i32 {
  let all = i32x4.splat(0);
  for (let at = group; at <= horizon; at += GROUP) all = v128.or(all, v128.load(at, WORDS_AT));
  const flight = merged(all);
  if (31 - clz(flight) - ctz(flight) > WIDEST_SPREAD) return 0;
  const shift = max((ctz(flight) - clz(flight)) >> 1, 1 - base);
  for (let at = group; at <= horizon; at += GROUP) {
    const words = v128.load(at, WORDS_AT);
    v128.store(at, i32x4.shl(i32x4.shr_u(words, max(shift, 0)), max(-shift, 0)), WORDS_AT);
  }
  return base + shift;
}
