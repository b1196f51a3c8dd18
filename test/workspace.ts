// For the tests of the whole workspace. A package's own tests are in that package.
import { published, strategies } from "../scripts/workspace.js";
import manifest from "./package.json";

export { declaredBy, packages, published, ROOT, SOURCE, withUsed } from "../scripts/workspace.js";

/** The published packages that are held to our own promises. Any other needs only to pass the conformance suite. */
export const ours = published.filter((one) => one.manifest.name in manifest.devDependencies);

export const ourStrategies = ours.filter((one) => strategies.includes(one));
