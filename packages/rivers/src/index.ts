export { type Family, families, MIN_SIZE } from "./families.js";
export { mutator } from "./mutate.js";
export { type RandomRiverOptions, randomRiver } from "./random.js";
export { cook, isGround, isTrapped, type Recipe, type Stretch } from "./recipe.js";
