// Stones that are laid at random, under frogs and beside them.
import { type Dice, dice } from "@frog-jump/rivers/parts";

export interface Frog {
  readonly at: number;
  readonly jump: number;
}

export class Ground {
  readonly stones = new Set([0]);
  /** The furthest stone so far. */
  end = 0;
  private readonly draw: Dice;

  constructor(seed: number) {
    this.draw = dice(seed);
  }

  between(low: number, high: number): number {
    return this.draw(Math.floor(low), Math.floor(Math.max(low, high)));
  }

  chance(share: number): boolean {
    return this.between(0, 999) < 1000 * share;
  }

  /** As likely to have one number of digits as another. */
  scale(low: number, high: number): number {
    return Math.round(low * (high / low) ** (this.between(0, 9999) / 9999));
  }

  /** A frog that has sped up at every jump from the start. */
  ramp(jump: number): Frog {
    return this.speedUp({ at: 0, jump: 0 }, jump);
  }

  speedUp(frog: Frog, jumps: number): Frog {
    for (; jumps > 0; jumps--) frog = this.hop(frog, 1);
    return frog;
  }

  /** A frog whose speed wanders within `spread`. It stays at 5 or more, so it cannot skip its own stones. */
  wander(frog: Frog, jumps: number, spread = Infinity): Frog {
    const least = Math.max(frog.jump - spread, 5);
    const most = frog.jump + spread;
    for (; jumps > 0; jumps--) {
      if (frog.jump <= least) frog = this.hop(frog, 1);
      else if (frog.jump >= most) frog = this.hop(frog, -1);
      else frog = this.hop(frog, this.between(-1, 1));
    }
    return frog;
  }

  /** Takes a frog past all other stones, so that only its route reaches the end. */
  leave(frog: Frog, speedsUp = false): void {
    const { end } = this;
    while (frog.at < end) frog = speedsUp ? this.hop(frog, 1) : this.wander(frog, 1);
    this.wander(frog, this.between(1, 6));
  }

  /** A frog that slows down to `jump`, and holds some speeds on the way so as to end close to `at`. */
  glide(frog: Frog, { at, jump }: Frog): Frog {
    let slack = at - frog.at - (frog.jump * (frog.jump - 1) - jump * (jump - 1)) / 2;
    const lingers = this.scale(1, 50) / 100;
    while (frog.jump > jump || slack >= frog.jump) {
      const holds =
        slack >= frog.jump &&
        (slack > (frog.jump * (frog.jump - jump)) / 8 || this.chance(lingers));
      if (holds) slack -= frog.jump;
      frog = this.hop(frog, holds ? 0 : -1);
    }
    return frog;
  }

  /** Lays `count` stones after a position, each gap at most `widest`. Returns the last. */
  pave(from: number, count: number, widest = 1): number {
    for (; count > 0; count--) {
      from += this.between(1, widest);
      this.lay(from);
    }
    return from;
  }

  lay(position: number): void {
    if (position > 0) this.stones.add(position);
    this.end = Math.max(this.end, position);
  }

  private hop({ at, jump }: Frog, change: number): Frog {
    this.lay(at + jump + change);
    return { at: at + jump + change, jump: jump + change };
  }
}
