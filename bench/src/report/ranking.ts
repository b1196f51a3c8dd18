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

/** A table for each group. */
export function ranking(group: Group, run: Run): string[][] {
  return group.rivers.length > 1 ? overRivers(group, run) : onOneRiver(group, run);
}

export function legend(groups: Group[]): string {
  const hasFinal = groups.some(({ rivers }) => rivers.flat().some((cell) => cell.finalMs));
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
    ...(hasFinal ? ["The advice comes from further rounds, between the closest strategies."] : []),
  ].join(" ");
}

function onOneRiver(group: Group, run: Run): string[][] {
  const river = group.rivers[0] ?? [];
  const rows = standings(group, run).map(({ solver, worst: cell }) => [
    solver,
    time(cell),
    speedUp(cell, river, run),
    firstCall(cell) || "-",
    memory(isTimed(cell) ? [cell] : []),
  ]);
  const speed = `speed vs ${bestPlain(river)?.solver ?? "plain"}`;
  return [[group.name, "time", speed, "first", "memory"], ...rows];
}

function overRivers(group: Group, run: Run): string[][] {
  const all = standings(group, run);
  // With no pick, the leading strategy stands in for it.
  const leader = all.find(({ solver }) => !isBaseline(solver)) ?? all[0]!;
  const { pick = leader.solver } = advice(group, run);
  const riverOf = (cell: Cell) => group.rivers.find(([one]) => one!.river === cell.river)!;
  const againstPick = (cell: TimedCell) => {
    const other = riverOf(cell).find(({ solver }) => solver === pick);
    return isTimed(other) && other !== cell ? [{ ...cell, ...ratio(cell, other) }] : [];
  };

  const rows = all.map(({ solver, timed, worst }) => {
    const speed = speedUp(worst, riverOf(worst), run);
    const ratios = timed.flatMap(againstPick).sort((a, b) => a.median - b.median);
    return [
      solver,
      `${time(worst)} ${worst.river}`,
      speed === "-" ? speed : `${speed} ${bestPlain(riverOf(worst))!.solver}`,
      ...[ratios[0], ratios.at(-1)].map((on) => (on ? `${times(on.median)} ${on.river}` : "-")),
      memory(timed),
    ];
  });
  const header = [group.name, "slowest", "speed there", `best vs ${pick}`, "worst vs", "memory"];
  return [header, ...rows];
}

function memory(timed: TimedCell[]): string {
  const peak = timed.length > 0 ? most(timed, "peakBytes").peakBytes : null;
  return peak === null ? "-" : megabytes(peak);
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
