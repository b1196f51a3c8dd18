// Whether a frog gets across, by the portable sweep.
import { portable } from "@frog-jump/bitset-dp/internal";
import { crosses, type River } from "@frog-jump/toolkit";
import { landings, type Start } from "../start.js";
import { ahead } from "./ahead.js";

export function crossesBySweep(river: River, start: Start): boolean {
  river.budget.releaseAll();
  const rest = ahead(river, start);
  return rest !== undefined && crosses(rest, [portable], start.jump);
}

export function winningBySweep(river: River, from: Start): number[] {
  return landings(river, from)
    .filter((next) => crossesBySweep(river, next))
    .map(({ jump }) => jump);
}
