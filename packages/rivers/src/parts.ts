// For the workspace's own makers of rivers. The published package leaves this entry out.
export { type Dice, dice } from "./dice.js";
export { RANDOM } from "./random.js";
export { isGround, isTrapped } from "./recipe.js";
