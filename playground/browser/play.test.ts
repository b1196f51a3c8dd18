import { shortestRoute } from "@frog-jump/routes";
import { expect, test } from "vitest";
import { ladder } from "../src/ladder.js";
import { open } from "./browser.js";

const levels = ladder();
const won = (stones) => open(`#${stones}&tab=play&path=${shortestRoute(stones)}`);

test("a player is told only the par", async () => {
  expect((await (await open("#0,1,3,5,6,8,12,17&tab=play")).status()).trim()).toBe("Par is 6.");
  expect((await (await open("#0,1,2,5&tab=play")).status()).trim()).toBe("This river has no par.");
});

test("a frog that is stuck is offered Undo, and no hint", async () => {
  const { page, said } = await open("#0,1,3,5,6,8,12,17&tab=play&path=0,1,3,6,8");
  expect(await said()).toMatch(/^Stuck.* Undo/);
  expect(await page.locator(".main:not([aria-disabled=true])").allTextContents()).toEqual(["Undo"]);
  expect(await page.getByRole("button", { name: "Hint" }).getAttribute("aria-disabled")).toBe(
    "true",
  );
});

test("a win leads to the next level", async () => {
  const { page, box, said, press } = await won(levels[0]);
  await press("On to level 2");
  expect([await box.inputValue(), await said()]).toEqual([
    levels[1].join(", "),
    "Your first jump is 1.",
  ]);
  expect(await page.locator(":focus").textContent()).toBe("Jump 1");
});

test("the arrow keys browse the levels, and only Enter opens one", async () => {
  const { page, box, said } = await won(levels[0]);
  await page.getByLabel("Level").focus();
  for (const _ of [1, 2]) await page.keyboard.press("ArrowDown");
  expect(await said()).toMatch(/^Across/);
  await page.keyboard.press("Enter");
  expect(await box.inputValue()).toBe(levels[2].join(", "));
});

test("with one stone, nothing speaks of 0 jumps", async () => {
  const { page, press } = await open("#7");
  for (const tab of ["Make a river", "Step through", "Be the frog"]) {
    await press(tab);
    expect(await page.locator(".card").innerText()).toMatch(/^(?!.*\b0\b).*last stone/s);
  }
});

test("the last level has an ending", async () => {
  const { page, said } = await won(levels.at(-1));
  expect(await said()).toContain("That was the last level");
  expect(await page.getByRole("button", { name: "On to" }).count()).toBe(0);
});
