export { type Family, families, MIN_SIZE } from "./families.js";
