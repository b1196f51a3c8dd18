// One solution's total time.

export class Clock {
  private readonly allowedMs: number;
  private due: number;
  private asideMs = 0;

  constructor(seconds: number) {
    this.allowedMs = 1000 * seconds;
    this.due = performance.now() + this.allowedMs;
  }

  readonly msLeft = (): number => this.due - performance.now();

  /** The judge's own work is not counted against the solution. It has as much time again. */
  get hasTimeAside(): boolean {
    return this.asideMs < this.allowedMs;
  }

  async aside<T>(work: () => Promise<T>): Promise<T> {
    const started = performance.now();
    const result = await work();
    const ms = performance.now() - started;
    this.asideMs += ms;
    this.due += ms;
    return result;
  }
}
