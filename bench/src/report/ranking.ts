// The summary's tables, each with a row for a solver, and what their columns mean.

import { duration, megabytes, times } from "@frog-jump/present";
import type { Cell, TimedCell } from "../results.js";
import { isBaseline } from "../solvers.js";
import { advice } from "./advice.js";
import { bestPlain, isTimed, most } from "./analysis.js";
import { firstCall, statusOf } from "./format.js";
import type { Group } from "./groups.js";
import { ratio } from "./ratio.js";
import { type Run, standings } from "./standings.js";

/** So many single rivers fit side by side. */
const ABREAST = 3;

/** The groups of one river or batch come first, side by side. Each other group has a table. */
export function rankings(groups: Group[], run: Run): string[][][] {
  const singles = groups.filter(({ rivers }) => rivers.length === 1);
  const tables: string[][][] = [];
  for (let from = 0; from < singles.length; from += ABREAST)
    tables.push(sideBySide(singles.slice(from, from + ABREAST), run));
  const others = groups.filter(({ rivers }) => rivers.length > 1);
  return [...tables, ...others.map((group) => overRivers(group, run))];
}

export function legend(groups: Group[]): string {
  const some = (isSo: (count: number) => boolean, text: string) =>
    groups.some(({ rivers }) => isSo(rivers.length)) ? [text] : [];
  return [
    ...some(
      (count) => count > 0,
      "Times are for one river. Speed: how many times faster than the best plain solution on that river.",
    ),
    ...some((count) => count === 1, "First: the first call in a new process."),
    ...some(
      (count) => count > 1,
      "Best and worst vs: where a solver is fastest and slowest beside that one, and how many times as long it takes there.",
    ),
  ].join(" ");
}

function sideBySide(groups: Group[], run: Run): string[][] {
  const rivers = groups.flatMap(({ rivers }) => rivers);
  const rows = standings({ rivers }, run).map(({ solver }) => [
    solver,
    ...rivers.flatMap((river) => {
      const cell = river.find((cell) => cell.solver === solver);
      return cell
        ? [time(cell), speedUp(cell, river, run), firstCall(cell) || "-"]
        : ["-", "-", "-"];
    }),
  ]);
  return [
    ["solver", ...groups.flatMap(({ name }) => [name, "speed", "first"])],
    ...rows,
    ["best plain", ...rivers.flatMap((river) => [bestPlain(river)?.solver ?? "-", "", ""])],
  ];
}

function overRivers(group: Group, run: Run): string[][] {
  const all = standings(group, run);
  // With no pick, the leading strategy stands in for it.
  const leader = all.find(({ solver }) => !isBaseline(solver)) ?? all[0]!;
  const { pick = leader.solver } = advice(group, run);
  const riverOf = (cell: Cell) => group.rivers.find((river) => river.includes(cell))!;
  const againstPick = (cell: TimedCell) => {
    const other = riverOf(cell).find(({ solver }) => solver === pick);
    return isTimed(other) && other !== cell ? [{ ...cell, ...ratio(cell, other) }] : [];
  };

  const rows = all.map(({ solver, timed, worst }) => {
    const speed = speedUp(worst, riverOf(worst), run);
    const ratios = timed.flatMap(againstPick).sort((a, b) => a.median - b.median);
    const peak = timed.length > 0 ? most(timed, "peakBytes").peakBytes : null;
    return [
      solver,
      `${time(worst)} ${worst.river}`,
      speed === "-" ? speed : `${speed} ${bestPlain(riverOf(worst))!.solver}`,
      ...[ratios[0], ratios.at(-1)].map((on) => (on ? `${times(on.median)} ${on.river}` : "-")),
      peak === null ? "-" : megabytes(peak),
    ];
  });
  const header = [group.name, "slowest", "speed there", `best vs ${pick}`, "worst vs", "memory"];
  return [header, ...rows];
}

function time(cell: Cell): string {
  return isTimed(cell) ? duration(cell.medianMs) : statusOf(cell).toUpperCase();
}

/** Where the plain solutions timed out, it is a lower bound. */
function speedUp(cell: Cell, river: Cell[], { timeoutSeconds }: Run): string {
  const plain = bestPlain(river);
  if (isTimed(cell) && isTimed(plain)) return times(ratio(plain, cell).median);
  if (!isTimed(cell) || plain?.status !== "timeout") return "-";
  // The limit is on a whole batch.
  return `>${times((1000 * timeoutSeconds) / (cell.batch ?? 1) / cell.medianMs)}`;
}
