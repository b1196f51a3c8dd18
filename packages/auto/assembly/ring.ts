// The lists for thin ground, indexed by position so that no landing has to be searched for.
// Time: O(stones + states). Memory: a word per stone, 6 bytes per slot of the ring, and 8 per frog.
//
// The ring has a slot for each position within the longest jump, at that position mod its size.
//
//   lists      a word for each slot: the jumps that land there, ascending
//   ground     a byte for each slot, which is 1 for a stone; and the same again, so that no read wraps
//   positions  each stone's distance from the first, mod 2^32: only differences are used
//   pool       nodes: a jump, and the next node
//
// So a frog's three possible landings are three bytes side by side, and one load finds them.
//
// Invariant: the ground has exactly the stones from `stone` up to `marked`.

/** Nodes are known by their addresses, and stones by those of their positions. */
type Node = u32;
type Stone = u32;
const NONE: Node = 0;
const NEXT: u32 = 4;
const SIZE: u32 = 8;

let slots: u32 = 0;
let first: Stone = 0;
let last: Stone = 0;
let stone: Stone = 0;
let marked: Stone = 0;
let lastReached: Stone = 0;
let top: Node = 0;
let free: Node = NONE;
let inFlight = 0;
let spanned = 0;

/** The size of the ring is a power of two. */
export function layOut(size: i32, count: i32): void {
  slots = size;
  first = 6 * slots;
  stone = first;
  marked = first;
  lastReached = first;
  last = first + 4 * (count - 1);
  top = (last + SIZE) & ~(SIZE - 1);
  free = NONE;
  inFlight = 0;
}

/** Leaves the memory all zero. */
export function wipe(): void {
  memory.fill(0, 0, memory.size() << 16);
}

/** The address of a position's list. Stones a power of two apart would otherwise share a few cache lines. */
function listAt(position: u32, size: u32): u32 {
  return 4 * ((position ^ ((position >> 6) & 63)) & (size - 1));
}

function listOf(at: Stone): u32 {
  return inline.always(listAt(load<u32>(at), slots));
}

function setGround(at: Stone, isStone: bool): void {
  const ground = 4 * slots + (load<u32>(at) & (slots - 1));
  store<bool>(ground, isStone);
  store<bool>(ground + slots, isStone);
}

function create(): Node {
  inFlight++;
  const node = free;
  if (node === NONE) top += SIZE;
  else free = load<Node>(node, NEXT);
  return select<Node>(top - SIZE, node, node === NONE);
}

function recycle(node: Node): void {
  inFlight--;
  store<Node>(node, free, NEXT);
  free = node;
}

function push(list: u32, jump: i32, node: Node): void {
  store<i32>(node, jump);
  store<Node>(node, load<Node>(list), NEXT);
  store<Node>(list, node);
}

/** Puts a frog in flight that is slower than all others on its stone. */
export function add(position: u32, jump: i32): void {
  push(listAt(position, slots), jump, create());
}

/** After `add`: the index of the first stone that has a frog. */
export function begin(index: i32): void {
  for (; stone < marked; stone += 4) setGround(stone, false);
  stone = first + 4 * index;
  marked = stone;
}

/** Does about `quota` of work, before the stone `end` and until there are over `mostFrogs`. Returns the work. */
export function run(quota: i32, end: i32, mostFrogs: i32): i32 {
  let work = 0;
  for (const stop = first + 4 * end; stone < stop && work < quota; stone += 4) {
    if (inFlight === 0 || inFlight > mostFrogs) break;
    const here = load<u32>(stone);
    for (; marked <= last && load<u32>(marked) - here < slots; marked += 4)
      inline.always(setGround(marked, true));
    inline.always(setGround(stone, false));
    const list = inline.always(listOf(stone));
    const node = load<Node>(list);
    work++;
    if (node === NONE) continue;
    store<Node>(list, NONE);
    lastReached = stone;
    work += inline.always(jumpFrom(here, node, slots));
  }
  return work;
}

/** Sends a list's frogs on, and returns how many there were. Each node serves for its first landing. */
function jumpFrom(here: u32, node: Node, size: u32): i32 {
  const ground = 4 * size + (here & (size - 1)) - 1;
  let states = 0;
  // The jumps ascend, so those up to `made` have all been made. No jump is 0.
  let made = 0;
  do {
    const before = load<i32>(node);
    const next = load<Node>(node, NEXT);
    // A byte each for the jumps of before - 1, before and before + 1.
    let landings = load<u32>(ground + before) & 0xffffff & (-1 << (8 * max(made + 2 - before, 0)));
    made = before + 1;
    if (landings === 0) inline.always(recycle(node));
    while (landings !== 0) {
      const jump = before - 1 + (ctz(landings) >> 3);
      inline.always(push(inline.always(listAt(here + jump, size)), jump, node));
      landings &= landings - 1;
      if (landings === 0) break;
      node = inline.always(create());
    }
    states++;
    node = next;
  } while (node !== NONE);
  return states;
}

export function frogs(): i32 {
  return inFlight;
}

/** The index of the next stone to sweep. */
export function front(): i32 {
  return (stone - first) >> 2;
}

/** The index of the last stone that had a frog when it was swept. */
export function reached(): i32 {
  return (lastReached - first) >> 2;
}

/** The tiles that would hold the flight. It needs a word for each band, above the pool. */
export function countTiles(): i32 {
  memory.fill(top, 0xff, slots >> 3);
  let tiles = 0;
  spanned = 0;
  for (let at = stone, left = inFlight; left > 0; at += 4) {
    const block = load<u32>(at) >> 5;
    for (let node = load<Node>(listOf(at)); node !== NONE; node = load<Node>(node, NEXT)) {
      const lastBlock = top + 4 * (load<i32>(node) >> 5);
      tiles += i32(load<u32>(lastBlock) !== block);
      store<u32>(lastBlock, block);
      left--;
    }
    spanned++;
  }
  return tiles;
}

/** The stones from the front to the last frog, as `countTiles` found them. */
export function stonesAhead(): i32 {
  return spanned;
}

/** Removes the slowest frog of the first stone that has any, which is then the front. Returns its jump. */
export function takeFrog(): i32 {
  for (; load<Node>(listOf(stone)) === NONE; stone += 4) setGround(stone, false);
  const node = load<Node>(listOf(stone));
  store<Node>(listOf(stone), load<Node>(node, NEXT));
  recycle(node);
  return load<i32>(node);
}
