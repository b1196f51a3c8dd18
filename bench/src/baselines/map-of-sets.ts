export { textbook as solver } from "@frog-jump/toolkit";
