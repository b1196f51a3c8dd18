// Tables are an entry of their own: they take longer to load.
export { either, isLong, list, shorten, showStones } from "./lists.js";
export { count, duration, factor, megabytes, percent, plural, rounded, times } from "./numbers.js";
export { printable } from "./printable.js";
