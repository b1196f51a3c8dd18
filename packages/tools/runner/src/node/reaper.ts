// Outlives its parent, however that ends, and then cleans up after it. Each line of its input is a
// JSON pair: true or false for "track" or "forget", and a process id or a folder.
import { createInterface } from "node:readline";
import { killTree, removeFolder } from "../kill.js";

const tracked = new Set<number | string>();
for await (const line of createInterface(process.stdin)) {
  const [track, what] = JSON.parse(line);
  if (track) tracked.add(what);
  else tracked.delete(what);
}
for (const pid of tracked) if (typeof pid === "number") killTree(pid);
for (const folder of tracked) if (typeof folder === "string") removeFolder(folder);
