export { type Family, families, MIN_SIZE } from "./families.js";
export { mutator } from "./mutate.js";
export { cook, isGround, isTrapped, type Recipe, type Stretch } from "./recipe.js";
