import { conformance } from "@frog-jump/conformance";
import { solver } from "../src/index.js";

conformance(solver);
