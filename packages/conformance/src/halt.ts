/** The watch throws this in place of making a call, so it is no fault of the solver's. */
export class Halt extends Error {}
