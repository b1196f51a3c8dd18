export { type Family, families, MIN_SIZE } from "./families.js";
export { type RandomRiverOptions, randomRiver } from "./random.js";
export { cook, type Recipe, type Stretch } from "./recipe.js";
