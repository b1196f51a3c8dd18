import { stdout } from "@frog-jump/terminal";

/** Text is gathered until it is this long, or this old. */
const MOST = { characters: 2 ** 16, ms: 50 };

/** Writes a line, and waits if the reader is behind. Resolves to false once the reader has gone. */
export function print(line: string): Promise<boolean> {
  return write(`${line}\n`);
}

/** Gathers text for standard output, so that quick answers share a write and slow ones do not wait. */
export class Output {
  private text = "";
  private flushed = Date.now();
  private isHeard = true;

  add(text: string): void {
    this.text += text;
  }

  get isFull(): boolean {
    return this.text.length >= MOST.characters;
  }

  get isDue(): boolean {
    return this.isFull || Date.now() - this.flushed >= MOST.ms;
  }

  /** Resolves to false once the reader has gone. */
  async flush(): Promise<boolean> {
    if (this.text && this.isHeard) this.isHeard = await write(this.text);
    this.text = "";
    this.flushed = Date.now();
    return this.isHeard;
  }
}

function write(text: string): Promise<boolean> {
  return new Promise((resolve) => stdout.write(text, (error) => resolve(!error)));
}
