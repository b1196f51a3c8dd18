import { MAX_STONES } from "@frog-jump/core-types";
import { families, MIN_SIZE } from "@frog-jump/rivers";
import { countIn, oneOf } from "@frog-jump/terminal";

export const toSize = countIn(MIN_SIZE, MAX_STONES);
export const toFamily = oneOf("family", families);
