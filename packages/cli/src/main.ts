#!/usr/bin/env node
import { existsSync } from "node:fs";
import { FrogJumpError } from "@frog-jump/core-types";
import {
  parseStones,
  ReadError,
  readStones,
  TooLargeError,
  userPath,
} from "@frog-jump/stones-file";
import { CommanderError } from "commander";
import { formatText } from "./format.js";
import { type Options, parseOptions } from "./options.js";

const BAD_INPUT = 2;
const LIMIT = 3;

// A reader that stops early, as `head` does, is no fault of ours.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") fail(1, `cannot write the result: ${error.message}`);
});
process.stderr.on("error", () => {});

try {
  await run(parseOptions(process.argv.slice(2), process.stdin.isTTY));
} catch (error) {
  if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
}

async function run({ typed, input = "-", solver, format, maxMemory }: Options): Promise<void> {
  const source = typed !== undefined ? "arguments" : input === "-" ? "standard input" : input;
  try {
    const { stones, notes } = typed !== undefined ? parseStones(typed) : await readStones(input);
    for (const note of notes) console.error(`frog-jump: ${source}: ${note}`);

    const options = { maxMemoryBytes: maxMemory };
    if (format === "bit") console.log(solver.canCross(stones, options) ? "1" : "0");
    else if (format === "json") console.log(JSON.stringify(solver.solve(stones, options)));
    else console.log(formatText(solver.solve(stones, options), stones));
  } catch (error) {
    if (error instanceof ReadError) {
      const isFile = typed !== undefined && existsSync(userPath(typed));
      const cause = isFile ? `to read the file ${typed}, put --input before it.` : error.message;
      fail(error instanceof TooLargeError ? LIMIT : BAD_INPUT, `${source}: ${cause}`);
    } else if (error instanceof FrogJumpError) {
      // The reader has checked the stones, so this can only be the memory limit.
      fail(LIMIT, error.message.replace("maxMemoryBytes", "--max-memory"));
    } else {
      throw error;
    }
  }
}

function fail(status: number, message: string): void {
  console.error(`frog-jump: ${message}`);
  process.exitCode = status;
}
