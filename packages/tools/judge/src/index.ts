export type { Fail } from "./failure.js";
export { type Group, groupOf, ourGroups } from "./groups.js";
export { verdictsOn } from "./helpers.js";
export { Judge } from "./judge.js";
export { qualify } from "./qualify.js";
export {
  alone,
  type Entry,
  isFolder,
  type Submission,
  studentOf,
  submissionsIn,
} from "./submissions.js";
export { truthOf } from "./truth.js";
export type { Failure, Lag, Pass, Verdict } from "./verdict.js";
