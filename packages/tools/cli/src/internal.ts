// For the playground, which explains and draws a river as the command does. None of it needs Node.
export { explanation } from "./explain.js";
export { either, formatExplanation } from "./format.js";
export { ROUTE, STATE, STOP } from "./plot/layout.js";
export { arcHeight, type Scene, sceneOf } from "./plot/scene.js";
