// For `routes`. It is not among the package's exports, so it may change at any time.
export { engines, portableEngines } from "./choice.js";
