import { describe, expect, test } from "vitest";
import { workspace } from "./run.js";

const { run } = workspace();

describe.concurrent("frog-jump generate", () => {
  test("prints a family as JSON", async () => {
    expect((await run("generate ramp --size 10")).stdout).toBe("[0,1,3,6,10,15,21,28,36,45]\n");
    expect(await run("generate gravel --size 99 --seed 2")).not.toEqual(
      await run("generate gravel --size 99"),
    );
  });

  test("prints tests that read back with their answers", async () => {
    const { stdout } = await run("generate --tests");
    const expected = stdout
      .trim()
      .split("\n")
      .map((line) => `${+JSON.parse(line).expected}\n`);
    expect(expected.length).toBeGreaterThan(2000);
    expect(await run("--check --format bit", stdout)).toEqual({
      status: 0,
      stdout: expected.join(""),
      stderr: "",
    });
  });

  test("--limits full gives the tests rivers that start below 0", async () => {
    expect((await run("generate --tests --limits full")).stdout).toContain('"stones":[-');
  });

  test.each(["", "swamp --size 10", "ramp", "ramp --size 3", "ramp --tests"])(
    "%j is refused",
    async (args) => {
      expect(await run(`generate ${args}`)).toEqual({
        status: 2,
        stdout: "",
        stderr: expect.stringMatching(/^frog-jump: .*\n$/),
      });
    },
  );
});
