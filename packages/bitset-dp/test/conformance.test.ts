import { conformance } from "@frog-jump/conformance";
import { solver } from "../src/index.js";
import { solver as portable } from "../src/portable.js";

conformance(solver);
conformance(portable);
