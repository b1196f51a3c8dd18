export { type Explanation, explanation, formatExplanation, jumpsOf } from "./explain.js";
export { arcHeight, COLOURS, type Scene, sceneOf } from "./scene.js";
