// A line for each solution, in each format. The names are known first, so rows can come one by one.
import { solve } from "@frog-jump/bitset-dp";
import type { Group, Verdict } from "@frog-jump/judge";
import { duration, megabytes, percent, printable, rounded } from "@frog-jump/present";
import { textTable } from "@frog-jump/present/table";
import { stringify } from "csv-stringify/sync";
import { detailOf, hintOf, reason, reasonOf } from "./text.js";

interface Rows {
  readonly header?: string;
  row(file: string, verdict: Verdict, student: string): string;
}

export const ROWS = { text: table, json: jsonLines, csv };

function table(files: string[]): Rows {
  const width = Math.max(...["file", ...files].map((file) => printable(file).length));
  const least = [width, "unloadable".length, 5, 9, 7];
  const layout = { least, widest: Infinity, isLeft: (column: number) => column < 2 || column > 4 };
  const line = (...cells: string[]) => textTable([cells], layout);
  return {
    header: line("file", "verdict", "score", "slowest", "memory", "why"),
    row(file, verdict) {
      const { slowest, peakBytes } = verdict;
      const costs = [slowest ? duration(slowest.ms) : "-", peakBytes ? megabytes(peakBytes) : "-"];
      const why = [reason(verdict), hintOf(verdict) ?? []].flat().join(". Hint: ");
      return line(file, verdict.verdict, percent(verdict.score), ...costs, why);
    },
  };
}

function csv(files: string[], groups: readonly Group[]): Rows {
  // Some spreadsheets split at semicolons. Excel reads UTF-8 only after a byte-order mark.
  const options = { escape_formulas: true, quoted_match: ";", eof: false };
  const mark = files.some((file) => /\P{ASCII}/u.test(printable(file))) ? "\ufeff" : "";
  return {
    header: `${mark}file,verdict,score,slowest_ms,peak_mb,why,hint,student,${groups.map(({ name }) => name)}`,
    row(file, verdict, student) {
      const { slowest, peakBytes } = verdict;
      const costs = [slowest && rounded(slowest.ms), peakBytes && Math.round(peakBytes / 2 ** 20)];
      const words = [reason(verdict), hintOf(verdict) ?? ""].map(printable);
      const row = [printable(file), verdict.verdict, verdict.score, ...costs, ...words];
      const marks = verdict.groups.map(({ passed }) => Number(passed));
      return stringify([[...row, printable(student), ...marks]], options);
    },
  };
}

function jsonLines(): Rows {
  return { row: (file, verdict) => JSON.stringify({ file, ...asJson(verdict) }) };
}

export function asJson(verdict: Verdict): object {
  const { slowest, peakBytes = null } = verdict;
  const groups = verdict.groups.map(({ name, passed, reason }) => ({
    name,
    passed,
    ...(reason && { verdict: reason.verdict, reason: reasonOf(reason) }),
  }));
  const omissions = verdict.omissions.length > 0 ? verdict.omissions : undefined;
  const grade = { verdict: verdict.verdict, score: verdict.score, groups, omissions };
  if (verdict.verdict === "unloadable") return { ...grade, detail: verdict.detail };
  const ran = {
    ...grade,
    rivers: verdict.groups.reduce((sum, { rivers }) => sum + rivers, 0),
    skipped: verdict.unasked,
    slowest: slowest
      ? { name: slowest.trial.name, size: slowest.trial.stones.length, ms: slowest.ms }
      : null,
    peakBytes,
  };
  if (verdict.verdict === "pass")
    return { ...ran, timesTextbook: verdict.lag ? rounded(verdict.lag.times) : null };
  const { trial, got = null, hint } = verdict;
  const detail = detailOf(verdict);
  const { crossable: expected, ...witness } = solve(trial.stones);
  const answer = verdict.verdict === "wrong" ? { got } : {};
  return { ...ran, stones: trial.stones, expected, ...answer, detail, ...witness, hint };
}
