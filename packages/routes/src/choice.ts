// Each question has two methods, and this chooses between them.
//
// Numbering the states takes a step for each, where a sweep of bits takes one for 32, but it has nothing to
// set up. So it is for rivers with few frogs on a stone, which is what a game's levels are. It is also
// for a *leap*: a jump too long for the sweeps, which only a caller's `from` can give.
import { isMemoryLimit, type River } from "@frog-jump/toolkit";
import { CROWDED, type Crowded, leaveRoom, payForRoom, type Room, takeRoom } from "./graph/room.js";
import { isCutOff, type Start } from "./start.js";

export interface Question<T> {
  /** The answer for a frog that has no route. */
  none(): T;
  byGraph(river: River, start: Start, room: Room): T | Crowded;
  bySweep(river: River, start: Start): T;
  /** The longest jump that `bySweep` can start from. */
  longestSwept(river: River): number;
}

export function answer<T>(question: Question<T>, river: River, start: Start): T {
  if (river.blocked && isCutOff(river, start)) return question.none();
  const isLeap = start.jump > question.longestSwept(river);
  try {
    const found = byGraph(question, river, start, !isLeap);
    if (found !== CROWDED) return found;
  } catch (error) {
    // The sweeps need less memory.
    if (isLeap || !isMemoryLimit(error)) throw error;
  }
  river.budget.releaseAll();
  return question.bySweep(river, start);
}

function byGraph<T>(question: Question<T>, river: River, start: Start, mayGiveUp: boolean) {
  const room = takeRoom(river, start);
  try {
    room.begin(start, mayGiveUp);
    const found = question.byGraph(river, start, room);
    payForRoom(river, room);
    return found;
  } finally {
    leaveRoom(room);
  }
}
