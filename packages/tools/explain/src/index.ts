export {
  type Explanation,
  explanation,
  formatExplanation,
  jumpsAfter,
  jumpsOf,
} from "./explain.js";
export { arcHeight, COLOURS, type Scene, sceneOf } from "./scene.js";
