// For `routes`. It is not published, so it may change at any time.
export { engines, portableEngines } from "./choice.js";
