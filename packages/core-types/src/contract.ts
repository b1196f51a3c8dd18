/** Strictly ascending safe integers, in an array or a typed array. Never modified. */
export type Stones = ArrayLike<number>;

/** A path of positions from the first stone to the last, or the furthest position in reach. */
export type Outcome =
  | { readonly crossable: true; readonly path: number[] }
  | { readonly crossable: false; readonly furthest: number };

export interface SolveOptions {
  /** The most working memory that one call may hold. The default is 1 GiB. */
  readonly maxMemoryBytes?: number;
  /** The most milliseconds that one call may take. The default is `Infinity`. */
  readonly timeoutMs?: number;
}

/** What every strategy implements. Both methods are synchronous and throw `FrogJumpError`. */
export interface Solver {
  /** The package's folder name. */
  readonly name: string;
  /** True if `solve` always returns a shortest path. */
  readonly findsFewestJumps: boolean;
  /** True if both methods stop at `timeoutMs`. */
  readonly honoursTimeout?: boolean;
  /**
   * Whether the frog can land on the last stone.
   *
   * @example canCross([0, 1, 3, 5, 6, 8, 12, 17]); // true
   */
  canCross(stones: Stones, options?: SolveOptions): boolean;
  /**
   * A path, or the furthest position in reach.
   *
   * @example solve([0, 1, 2, 5]); // { crossable: false, furthest: 2 }
   */
  solve(stones: Stones, options?: SolveOptions): Outcome;
}
