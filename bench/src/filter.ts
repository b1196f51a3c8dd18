// --solver, --family and --size, applied to saved results.
import { basename } from "node:path";
import { UsageError } from "@frog-jump/terminal";
import type { Options } from "./options.js";
import { kindOf } from "./report/groups.js";
import { type Cell, olderName, type Place, type Results } from "./results.js";
import { PLAIN } from "./solvers.js";

export function isFiltered({ solver, family, size }: Options): boolean {
  return Boolean(solver ?? family ?? size);
}

/** The plain solutions stay, for the ratios. So does a chosen solver's wrong answer, on any river. */
export function filtered(results: Results, options: Options): Results {
  const { cells, against } = results;

  /** Refuses a value that no cell has. */
  function chosen<T>(flag: string, values: T[] | undefined, field: (cell: Cell) => T) {
    const saved = [...new Set(cells.map(field))];
    const missing = values?.find((value) => !saved.includes(value));
    if (missing === undefined) return values;
    throw new UsageError(`--${flag} ${missing}: ${options.from} has only ${saved.join(", ")}`);
  }

  // A file's results are saved under its own name, unless another had that name too.
  const savedName = (given: string) =>
    cells.some(({ solver }) => solver === given) ? given : basename(given);
  const nameOf = ({ solver }: Cell) => solver;
  const named = chosen("solver", options.solver?.map(savedName), nameOf) ?? cells.map(nameOf);
  const older = against ? named.map((name) => olderName(name, against.ref)) : [];
  const solvers = [...named, ...older, ...PLAIN];
  const rivers = chosen(
    "family",
    options.family?.map(({ name }) => name),
    ({ river }) => river,
  );
  const sizes = chosen("size", options.size, ({ size }) => size);

  const isWanted = ({ river, size }: Place) =>
    (rivers?.includes(river) ?? true) && (sizes?.includes(size) ?? true);
  if (isFiltered(options) && !cells.some(isWanted))
    throw new UsageError(`${options.from} has none of those families at those sizes`);
  const isCaught = ({ status, barred }: Cell) => status === "wrong" && !barred;
  // A final was between the worst cases of a whole set, so it says nothing of a part.
  const partial = new Set(cells.filter((cell) => !isWanted(cell)).map(kindOf));
  return {
    ...results,
    unfinished: results.unfinished?.filter(isWanted),
    cells: cells
      .filter((cell) => solvers.includes(cell.solver) && (isWanted(cell) || isCaught(cell)))
      .map((cell) => (partial.has(kindOf(cell)) ? { ...cell, finalMs: undefined } : cell)),
  };
}
