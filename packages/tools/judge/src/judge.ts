// All that is done to one solution: it is loaded and examined, and then raced or investigated.
import {
  type Bounds,
  type Language,
  LoadError,
  languageOf,
  MachineError,
  NoSolution,
  NotInstalled,
  type Program,
  Room,
  type Sandbox,
  Session,
  type Sources,
  Stopped,
} from "@frog-jump/runner";
import { type Answerer, type Attempt, fromProgram } from "./answerer.js";
import { Clock } from "./clock.js";
import { fromCommand } from "./command.js";
import { examine, type Terms } from "./examine.js";
import { grade } from "./grade.js";
import type { Group } from "./groups.js";
import { investigate } from "./investigate.js";
import { withNearestName } from "./nearest.js";
import { race } from "./race.js";
import { sanitized, sanitizersWork } from "./sanitized.js";
import { severalSolutions } from "./several.js";
import type { Lag, Unloadable, Verdict } from "./verdict.js";

/** After the rivers, the time for the race, or for shrinking a failure. */
const SECONDS_AFTERWARDS = 60;

export interface Rules extends Bounds {
  readonly groups: readonly Group[];
  /** The time that one solution has for all its rivers, less the call that it is then in. */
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
    const clock = new Clock(this.rules.seconds);
    return this.settle(() => this.verdictOn(fromCommand(line, cwd), this.termsBy(clock, show), []));
  }

  file(sources: () => Sources, show?: Terms["show"]): Promise<Verdict> {
    return this.settle(async () => {
      const room = new Room(sources(), this.rules.sandbox);
      const several = severalSolutions(room.file);
      try {
        const verdict = await this.examineFile(room, show);
        // Python allows several, and forgets all but the last.
        return several
          ? { ...verdict, omissions: [`${several}. Only one of them was judged.`] }
          : verdict;
      } catch (error) {
        if (error instanceof NoSolution) throw withNearestName(error, room.file);
        if (!(error instanceof LoadError) || error instanceof NotInstalled) throw error;
        await this.checkMachine(languageOf(room.file));
        throw several ? new LoadError(`${several}. It fails with: ${error.message}`) : error;
      } finally {
        room.close();
      }
    });
  }

  /** The one place that says whose fault an error is. A `LoadError` is the solution's verdict, and any other ends the run. */
  private async settle(reach: () => Promise<Verdict>): Promise<Verdict> {
    try {
      return await reach();
    } catch (error) {
      this.rules.signal?.throwIfAborted();
      if (error instanceof LoadError) return unloadable(error, this.rules.groups);
      throw error instanceof MachineError ? error : new MachineError(`the judge failed: ${error}`);
    }
  }

  /** What a tool says cannot show whose fault it is, since a solution can say the same. But the textbook must load. */
  private async checkMachine(language: Language): Promise<void> {
    try {
      const session = await Session.start(await this.textbookIn(language), {
        ...this.rules,
        timeout: SECONDS_AFTERWARDS,
      });
      await session.stop();
    } catch (error) {
      if (!(error instanceof LoadError || error instanceof Stopped)) throw error;
      throw new MachineError(
        `no ${language.extensions[0]} file can be judged here: ${error.message}`,
      );
    }
  }

  private textbookIn(language: Language): Promise<Program> {
    const { sandbox, signal } = this.rules;
    const built =
      this.textbooks.get(language) ??
      language.build(new Room({ file: language.textbook, helpers: [] }, sandbox), signal);
    this.textbooks.set(language, built);
    return built;
  }

  private termsBy({ msLeft }: Clock, show: Terms["show"]): Terms {
    return { timeout: this.rules.timeout, signal: this.rules.signal, show, msLeft };
  }

  private async examineFile(room: Room, show: Terms["show"]): Promise<Verdict> {
    show?.("Loading");
    const language = languageOf(room.file);
    // Ending early must also end a compiler that is still at work.
    const done = new AbortController();
    const signal = AbortSignal.any([
      done.signal,
      ...(this.rules.signal ? [this.rules.signal] : []),
    ]);
    const checked = language.sanitized?.(room, signal);
    const settled = checked?.catch(() => {});
    try {
      const program = await language.build(room, signal);
      const usual = fromProgram(program);
      const work = () => {
        this.control ??= sanitizersWork(language, this.rules);
        return this.control;
      };
      const clock = new Clock(this.rules.seconds);
      const notes: string[] = [];
      const answerer = checked ? sanitized(usual, checked, work, clock, notes) : usual;
      return await this.verdictOn(answerer, this.termsBy(clock, show), notes, (families, terms) =>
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
    race?: (families: Attempt[], terms: Terms) => Promise<Lag | undefined>,
  ): Promise<Verdict> {
    const { outcomes, families, ...usage } = await examine(answerer, this.rules.groups, terms);
    const { fail, ...marks } = grade(outcomes);
    const graded = { ...usage, ...marks, notes, omissions: [] };
    const afterwards = this.termsBy(new Clock(SECONDS_AFTERWARDS), terms.show);
    if (!fail) {
      const lag = families.length > 0 ? await race?.(families, afterwards) : undefined;
      return { verdict: "pass", ...graded, lag };
    }
    terms.show?.("Looking for a shorter river");
    const shown = this.rules.shrinks ? await investigate(answerer, fail, afterwards) : fail;
    return { ...graded, ...shown };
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
      const lag = await race([program, await this.textbookIn(language)], families, terms);
      if (!lag) notes.push("it is too slow to be raced against the textbook.");
      return lag;
    } catch (error) {
      if (!(error instanceof Stopped || error instanceof LoadError)) throw error;
      notes.push(`the race against the textbook did not finish: ${error.message}`);
      return undefined;
    }
  }
}

function unloadable(error: LoadError, groups: readonly Group[]): Unloadable {
  return {
    verdict: "unloadable",
    detail: error.message,
    isEmpty: error instanceof NoSolution,
    score: 0,
    groups: groups.map(({ name }) => ({ name, passed: false, rivers: 0 })),
    unasked: 0,
    notes: [],
    omissions: [],
  };
}
