// For `routes`. It is not published, so it may change at any time.
export { search } from "./search.js";
