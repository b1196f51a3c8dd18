export { fromProgram } from "./answerer.js";
export { type Bounds, runTool } from "./child.js";
export { fromCommand } from "./command.js";
export { LoadError, Stopped } from "./errors.js";
export { examine, type Fail, type Pass } from "./examine.js";
export { type Program, prepare, strategy } from "./languages.js";
export { temporaryFolder } from "./leftovers.js";
export { Session } from "./session.js";
