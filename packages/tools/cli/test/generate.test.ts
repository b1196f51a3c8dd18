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

  test("prints a recipe's river, with its seed", async () => {
    const { stdout } = await run('generate --recipe [["paved",0.5],["comb",0.5,4]] --size 10');
    expect(stdout).toBe("[0,1,2,3,4,5,9,13,17,21]\n");
    const gravel = 'generate --recipe [["gravel",1,0.5]] --size 99';
    expect(await run(`${gravel} --seed 2`)).not.toEqual(await run(gravel));
  });

  test.each([
    ["[[paved,1]]", "It is not JSON"],
    ['{"paved":1}', "no array"],
    ["null", "no array"],
    ['["paved",1]', 'recipe[0] is "paved": start it with one of paved,'],
    ['[["comb",1]]', 'write it as ["comb", share, spacing]'],
    ['[["comb",1,"4"]]', 'write it as ["comb", share, spacing]'],
    ['[["comb",1,0]]', "it puts a stone at 0 after one at 0"],
    ['[["paved",1]] ramp', "give one of"],
  ])("says what is wrong with the recipe %s", async (recipe, why) => {
    expect(await run(`generate --size 10 --recipe ${recipe}`)).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(why),
    });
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
