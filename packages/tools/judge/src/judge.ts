// All that is done to one solution: it is loaded and examined, and then raced or investigated.
import {
  type Bounds,
  type Language,
  LoadError,
  languageOf,
  NoSolution,
  type Program,
  Room,
  type Sandbox,
  type Sources,
  Stopped,
} from "@frog-jump/runner";
import { type Answerer, type Attempt, fromProgram } from "./answerer.js";
import { fromCommand } from "./command.js";
import { examine, type Terms } from "./examine.js";
import { afterWrongAnswer, type Group } from "./groups.js";
import { investigate } from "./investigate.js";
import { nearestName } from "./nearest.js";
import { race } from "./race.js";
import { sanitized, sanitizersWork } from "./sanitized.js";
import { severalSolutions } from "./several.js";
import type { Lag, Unloadable, Verdict } from "./verdict.js";

export interface Rules extends Bounds {
  readonly groups: readonly Group[];
  /** The time that one solution may take in all, less the call that it is then in. */
  readonly seconds: number;
  /** False for the user's own rivers, which are reported as they are. */
  readonly shrinks: boolean;
  /** Without one, solutions run with the user's rights. */
  readonly sandbox?: Sandbox;
}

export class Judge {
  private readonly rules: Rules;
  /** These are built, or tried, once for all the solutions. */
  private readonly textbooks = new Map<Language, Promise<Program>>();
  private control: Promise<boolean> | undefined;

  constructor(rules: Rules) {
    this.rules = rules;
  }

  /** The user's own command line, which runs in `cwd`. */
  command(line: string, cwd: string, show?: Terms["show"]): Promise<Verdict> {
    return this.settle(show, (terms) => this.verdictOn(fromCommand(line, cwd), terms, []));
  }

  file(sources: () => Sources, show?: Terms["show"]): Promise<Verdict> {
    return this.settle(show, async (terms) => {
      const room = new Room(sources(), this.rules.sandbox);
      const several = severalSolutions(room.file);
      // Python allows several, and forgets all but the last.
      const notes = several ? [`${several}. Only one of them was judged.`] : [];
      try {
        return await this.examineFile(room, terms, notes);
      } catch (error) {
        const nearest = error instanceof NoSolution && nearestName(room.file);
        if (nearest) error.message += `; the nearest name is ${nearest}`;
        const isClash = error instanceof LoadError && /\bSolution\b(?!\.\w+:)/.test(error.message);
        throw several && isClash ? new LoadError(several) : error;
      } finally {
        room.close();
      }
    });
  }

  /** Whatever goes wrong with one solution is its verdict, and so cannot stop the others'. */
  private async settle(
    show: Terms["show"],
    reach: (terms: Terms) => Promise<Verdict>,
  ): Promise<Verdict> {
    const { timeout, signal, seconds } = this.rules;
    const due = performance.now() + 1000 * seconds;
    try {
      return await reach({ timeout, signal, show, msLeft: () => due - performance.now() });
    } catch (error) {
      signal?.throwIfAborted();
      return unloadable(error, this.rules.groups);
    }
  }

  private async examineFile(room: Room, terms: Terms, notes: string[]): Promise<Verdict> {
    terms.show?.("Loading");
    const language = languageOf(room.file);
    // Ending early must also end a compiler that is still at work.
    const done = new AbortController();
    const signal = AbortSignal.any([done.signal, ...(terms.signal ? [terms.signal] : [])]);
    const checked = language.sanitized?.(room, signal);
    const settled = checked?.catch(() => {});
    try {
      const program = await language.build(room, signal);
      const usual = fromProgram(program);
      const work = () => {
        this.control ??= sanitizersWork(language, this.rules);
        return this.control;
      };
      const answerer = checked ? sanitized(usual, checked, work, notes) : usual;
      return await this.verdictOn(answerer, terms, notes, (families) =>
        this.race(program, language, families, terms, notes),
      );
    } finally {
      done.abort();
      await settled;
    }
  }

  private async verdictOn(
    answerer: Answerer,
    terms: Terms,
    notes: string[],
    race?: (families: Attempt[]) => Promise<Lag | undefined>,
  ): Promise<Verdict> {
    const { groups, shrinks } = this.rules;
    const { firstFailure, gaveWrongAnswer, families, ...graded } = await examine(
      answerer,
      groups,
      terms,
    );
    if (!firstFailure) {
      const lag = families.length > 0 ? await race?.(families) : undefined;
      return { verdict: "pass", ...graded, notes, lag };
    }
    terms.show?.("Looking for a shorter river");
    const fail = shrinks ? await investigate(answerer, firstFailure, terms) : firstFailure;
    const marked = gaveWrongAnswer
      ? afterWrongAnswer(graded.groups, groups, fail.trial)
      : graded.groups;
    return { ...graded, groups: marked, notes, ...fail };
  }

  private async race(
    program: Program,
    language: Language,
    families: Attempt[],
    terms: Terms,
    notes: string[],
  ): Promise<Lag | undefined> {
    terms.show?.("Racing the textbook");
    try {
      if (!this.textbooks.has(language)) {
        const room = new Room({ file: language.textbook, helpers: [] }, this.rules.sandbox);
        this.textbooks.set(language, language.build(room, terms.signal));
      }
      const lag = await race([program, await this.textbooks.get(language)!], families, terms);
      if (!lag) notes.push("there was no time left to race it against the textbook.");
      return lag;
    } catch (error) {
      if (!(error instanceof Stopped || error instanceof LoadError)) throw error;
      notes.push(`the race against the textbook did not finish: ${error.message}`);
      return undefined;
    }
  }
}

function unloadable(error: unknown, groups: readonly Group[]): Unloadable {
  return {
    verdict: "unloadable",
    detail: error instanceof LoadError ? error.message : `the judge failed on it: ${error}`,
    isEmpty: error instanceof NoSolution,
    groups: groups.map(({ name }) => ({ name, passed: false, rivers: 0, spared: 0 })),
    notes: [],
  };
}
