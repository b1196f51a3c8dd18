export const frog = "ribbit";
