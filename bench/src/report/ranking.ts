// The summary's tables, each with a row for a solver, and what their columns mean.

import { duration, megabytes, times } from "@frog-jump/present";
import { BASELINE } from "../solvers.js";
import { most } from "./analysis.js";
import { riverName, statusOf } from "./format.js";
import type { Group } from "./groups.js";
import { type Run, type SpeedUp, type Standing, standings } from "./standings.js";

/** So many single rivers fit side by side. */
const ABREAST = 4;

/** The groups of one river or batch come first, side by side. Each other group has a table. */
export function rankings(groups: Group[], run: Run): string[][][] {
  const singles = groups.filter(({ rivers }) => rivers.length === 1);
  const tables: string[][][] = [];
  for (let from = 0; from < singles.length; from += ABREAST)
    tables.push(sideBySide(singles.slice(from, from + ABREAST), run));
  const others = groups.filter(({ rivers }) => rivers.length > 1);
  return [...tables, ...others.map((group) => overRivers(group, run))];
}

export function legend(groups: Group[]): string[] {
  if (groups.length === 0) return [];
  const speedUp = `Times are for one river. Speed-up: how many times faster than the textbook, ${BASELINE}.`;
  const columns =
    "Typical: the geometric mean of the speed-ups. Worst: the least of them, and the river it is on. Slowest: the longest time. Memory: the highest peak. Failed: rivers that these figures leave out.";
  return groups.some(({ rivers }) => rivers.length > 1) ? [speedUp, columns] : [speedUp];
}

export function showSpeedUp(speedUp: SpeedUp | undefined): string {
  return speedUp ? `${speedUp.bound ? ">" : ""}${times(speedUp.times)}` : "-";
}

function sideBySide(groups: Group[], run: Run): string[][] {
  const together = { name: "", rivers: groups.flatMap(({ rivers }) => rivers) };
  const columns = groups.map((group) => standings(group, run));
  const rows = standings(together, run).map(({ solver }) => [
    solver,
    ...columns.flatMap((column) => {
      const own = column.find((standing) => standing.solver === solver);
      const [cell] = own?.timed ?? [];
      return [cell ? duration(cell.medianMs) : failure(own), showSpeedUp(own?.typical)];
    }),
  ]);
  return [["solver", ...groups.flatMap(({ name }) => [name, "speed-up"])], ...rows];
}

function overRivers(group: Group, run: Run): string[][] {
  const rows = standings(group, run).map((standing) => {
    const { solver, timed, failed, typical, worst } = standing;
    const peak = timed.length > 0 ? most(timed, "peakBytes").peakBytes : null;
    return [
      solver,
      showSpeedUp(typical),
      showSpeedUp(worst),
      worst && solver !== BASELINE ? riverName(worst.cell) : "-",
      timed.length > 0 ? duration(most(timed, "medianMs").medianMs) : "-",
      peak === null ? "-" : megabytes(peak),
      failed.length > 0 ? `${failed.length} ${failure(standing)}` : "-",
    ];
  });
  return [[group.name, "typical", "worst", "on", "slowest", "memory", "failed"], ...rows];
}

function failure(standing: Standing | undefined): string {
  const [gravest] = standing?.failed ?? [];
  return gravest ? statusOf(gravest).toUpperCase() : "-";
}
