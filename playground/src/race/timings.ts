/** What the worker says after each round. */
export interface Timings {
  /** The median time of a call. The textbook comes last. */
  readonly times: { readonly name: string; readonly ms: number }[];
  readonly round: number;
  readonly hasVectors: boolean;
}

export const ROUNDS = 10;
