export { type Group, groupOf, ourGroups } from "./groups.js";
export { verdictsOn } from "./helpers.js";
export { Judge } from "./judge.js";
export { qualify } from "./qualify.js";
export { alone, type Entry, isFolder, type Submission, submissionsIn } from "./submissions.js";
export { truthOf } from "./truth.js";
export { type Failure, type Lag, type Pass, scoreOf, type Verdict } from "./verdict.js";
