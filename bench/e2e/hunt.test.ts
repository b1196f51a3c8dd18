import { describe, expect, test } from "vitest";
import { workspace } from "./run.js";

const { read, run: hunt, start, solution } = workspace("hunt.js");
/** True of any river that a hunt makes, unless it is the `open` one that it starts from. */
const NEW = "ours && stones[776] !== 776";

describe.concurrent("pnpm hunt", () => {
  test("reports a recipe and its ratio, and saves the stones", async () => {
    const { status, stdout } = await hunt(
      "--solver bfs --size 300 --seconds 1 --family ramp,open --save a.json",
    );
    expect(stdout).toMatch(
      /Recipe: \[\[".*\]\]\n.*95% interval.*the slowest\s+family, (open|ramp)/s,
    );
    expect([status, JSON.parse(read("a.json")).length]).toEqual([0, 300]);
  });

  test.each([
    ["wrong.js", `if (${NEW}) return !right.canCross(stones)`, 1, "Wrong answer"],
    ["stuck.js", `while (${NEW});`, 0, "Found a timeout"],
  ])("ends at the river that %s fails on", async (name, fault, expected, words) => {
    solution(name, fault);
    const { status, stdout } = await hunt(
      `--solver ${name} --size 777 --family open --timeout 2 --save ${name}.txt`,
    );
    expect([status, stdout]).toEqual([expected, expect.stringContaining(words)]);
    expect(JSON.parse(read(`${name}.txt`))[776]).toBeGreaterThan(776);
  });

  test("Ctrl-C reports the best so far", async () => {
    const { child, result } = start("--solver bitset-dp --size 300 --family comb");
    child.stderr.on("data", (data) => `${data}`.includes("rivers tried") && child.kill("SIGINT"));
    expect(await result).toMatchObject({
      status: 130,
      stdout: expect.stringMatching(/^Interrupted.*Recipe/s),
    });
  });

  test.each([
    "--size 300",
    "--solver bfs --seconds soon",
    "--solver bfs --save no/such",
    "--solver a.js --save a.js",
  ])("%s is refused", async (line) => {
    expect(await hunt(line)).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/^hunt: .*\n$/),
    });
  });
});
