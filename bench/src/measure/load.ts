// How busy other programs keep the machine.
import { cpus } from "node:os";
import { setTimeout } from "node:timers/promises";

/** The system counts processor time in ticks of about 10 ms. */
const LISTEN_MS = 20;

export class Load {
  private idle = 0;
  private all = 0;

  /** The share of the processors' time that was in use, over all listens. */
  get share(): number {
    return this.all > 0 ? 1 - this.idle / this.all : 0;
  }

  /** Call it while no solver runs, so that whatever does run is not ours. */
  async listen(): Promise<void> {
    this.add(-1);
    await setTimeout(LISTEN_MS);
    this.add(1);
  }

  private add(sign: number): void {
    for (const { times } of cpus()) {
      this.idle += sign * times.idle;
      for (const ms of Object.values(times)) this.all += sign * ms;
    }
  }
}
