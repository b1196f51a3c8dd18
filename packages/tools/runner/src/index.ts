export { type Bounds, Child, type Program, runTool } from "./child.js";
export { temporaryFolder } from "./cleanup.js";
export { builtModule } from "./compile/node.js";
export { driver } from "./drivers.js";
export { LoadError, MachineError, NoSolution, NotInstalled, Stopped, timedOut } from "./errors.js";
export {
  bytesOf,
  entriesOf,
  everyEntryOf,
  isInside,
  pathsMeantBy,
  realPath,
  statOf,
  textOf,
} from "./files.js";
export { importedBy, withHeaders, withHelpers } from "./helpers.js";
export { EXTENSIONS, LANGUAGES, type Language, languageOf } from "./languages.js";
export { prepare } from "./prepare.js";
export { Room, type Sources } from "./room.js";
export { Sandbox } from "./sandbox.js";
export { Session, START_SECONDS } from "./session.js";
export { readSource } from "./source.js";
export { inTurns } from "./turns.js";
