// Writes the address. Browsers limit how often that may be done: Safari throws past 100 times in 30 seconds.

/** So many writes are made at once. Each is paid back after a pause, so 30 seconds hold at most 65. */
const BURST = 15;
const PAUSE_MS = 600;

interface Write {
  readonly fragment: string;
  /** Whether it is a step for the Back button. */
  readonly isNew: boolean;
}

export class AddressBar {
  private readonly history: Pick<History, "pushState" | "replaceState">;
  /** At most two: the last word of the present step, and a new step. */
  private waiting: Write[] = [];
  private allowance = BURST;
  private isPausing = false;

  constructor(history: AddressBar["history"]) {
    this.history = history;
  }

  /** At once if it may, and otherwise as soon as it may. */
  write(fragment: string, isNew: boolean): void {
    const last = this.waiting.at(-1);
    if (last && (last.isNew || !isNew)) this.waiting.splice(-1, 1, { fragment, isNew: last.isNew });
    else this.waiting.push({ fragment, isNew });
    this.flush();
  }

  /** For when the user has gone to another address, which must not be overwritten. */
  forget(): void {
    this.waiting = [];
  }

  private flush(): void {
    while (this.waiting.length > 0 && this.allowance > 0) {
      const { fragment, isNew } = this.waiting[0]!;
      try {
        this.history[isNew ? "pushState" : "replaceState"](null, "", `#${fragment}`);
        this.waiting.shift();
        this.allowance--;
      } catch {
        this.allowance = 0;
      }
    }
    if (this.allowance === BURST || this.isPausing) return;
    this.isPausing = true;
    setTimeout(() => {
      this.isPausing = false;
      this.allowance++;
      this.flush();
    }, PAUSE_MS);
  }
}
