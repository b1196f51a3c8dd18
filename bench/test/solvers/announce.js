import { writeFileSync } from "node:fs";

export function canCross() {
  writeFileSync(process.env.PID_FILE, `${process.pid}`);
  while (true);
}
