// The right answer for a river that comes without one: the oracle's where it can, and otherwise that
// of two strategies which share no search.
import { solver as bitsetDp } from "@frog-jump/bitset-dp";
import { FrogJumpError, type Solver } from "@frog-jump/core-types";
import { solver as listDp } from "@frog-jump/list-dp";
import { type Expected, type Method, oracle } from "@frog-jump/oracle";
import { showStones } from "@frog-jump/present";
import { UsageError } from "@frog-jump/terminal";

/** The oracle keeps every state. */
const ORACLE_STONES = 10_000;

/**
 * It has `furthest` if `method` is `solve`. If a limit stops one of the two, the other's answer stands.
 * Throws a `UsageError` if it stops both, or if they differ.
 */
export function truthOf(
  stones: number[],
  method: Method,
  timeoutMs?: number,
  solvers: Solver[] = [bitsetDp, listDp],
): Expected {
  if (stones.length <= ORACLE_STONES) return oracle(stones);
  const [first, second = first] = solvers.flatMap((solver): Expected[] => {
    try {
      if (method === "canCross") return [{ crossable: solver.canCross(stones, { timeoutMs }) }];
      const outcome = solver.solve(stones, { timeoutMs });
      return [outcome.crossable ? { crossable: true } : outcome];
    } catch (error) {
      if (error instanceof FrogJumpError) return [];
      throw error;
    }
  });
  if (first && first.crossable === second?.crossable && first.furthest === second.furthest)
    return first;
  const names = solvers.map(({ name }) => name).join(" and ");
  throw new UsageError(
    `${names} ${first ? "disagree" : "both passed a limit"} on ${showStones(stones)}`,
  );
}
