// The driver's end of the channel to the runner. It blocks, since a driver does nothing else meanwhile.
import { readSync, writeSync } from "node:fs";
import { MARK } from "../message.js";

const DESCRIPTOR = 3;

export class Channel {
  /** What has been read. The bytes from `start` to `end` are not yet used. */
  private readonly buffer = Buffer.alloc(2 ** 16);
  private start = 0;
  private end = 0;
  /** Arrays of 1, 2, 4 and more zeros, from which `readStones` cuts its own. */
  private readonly blanks = [[0]];

  send(reply: object): void {
    const line = Buffer.from(`\n${MARK}${JSON.stringify(reply)}\n`);
    for (let sent = 0; sent < line.length; ) sent += writeSync(DESCRIPTOR, line, sent);
  }

  readLine(): string {
    let line = "";
    while (true) {
      this.need(1);
      const character = String.fromCharCode(this.buffer[this.start++]!);
      if (character === "\n") return line;
      line += character;
    }
  }

  /** A plain array, as users have, built with no garbage that would hide the solver's peak. */
  readStones(): number[] {
    const { blanks } = this;
    const count = this.readNumber();
    // `new Array(count)` would be of V8's slower kind, with holes. So a blank one is doubled until it is long
    // enough. The shorter ones are kept: a solver could reuse their memory, and its peak would not show.
    while (blanks.at(-1)!.length < count) blanks.push(blanks.at(-1)!.concat(blanks.at(-1)!));
    const positions = blanks.at(-1)!.slice(0, count);
    for (let stone = 0; stone < count; stone++) {
      const position = this.readNumber();
      // Stored as a float, even one small integer would turn the whole array into floats.
      if ((position | 0) === position) positions[stone] = position | 0;
      else positions[stone] = position;
    }
    return positions;
  }

  private readNumber(): number {
    this.need(8);
    this.start += 8;
    return this.buffer.readDoubleLE(this.start - 8);
  }

  /** Waits until the buffer holds `bytes` more. The end of the input is the end of the process. */
  private need(bytes: number): void {
    const { buffer } = this;
    while (this.end - this.start < bytes) {
      this.end = buffer.copy(buffer, 0, this.start, this.end);
      this.start = 0;
      const read = readSync(DESCRIPTOR, buffer, this.end, buffer.length - this.end, null);
      if (read === 0) process.exit();
      this.end += read;
    }
  }
}
