export { answerFault, type Expected, type Method } from "./answer.js";
export { checks } from "./checks.js";
export { oracle } from "./oracle.js";
export { verify } from "./verify.js";
