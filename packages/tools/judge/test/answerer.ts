import { oracle } from "@frog-jump/oracle";

export const right = (stones) => oracle(stones).crossable;

/** A solution in this process, and terms whose clock moves only by what `cost` says of each river. */
export function fake(canCross, cost = () => 0, ms = 80_000) {
  const answerer = {
    async *attempt(trials) {
      for (const trial of trials) {
        ms -= cost(trial);
        yield { trial, ms: cost(trial), answers: [["canCross", canCross(trial.stones)]] };
      }
    },
    async stop() {},
  };
  return { answerer, terms: { timeout: 10, msLeft: () => ms } };
}
