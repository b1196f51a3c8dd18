import { expect, test } from "vitest";
import { open } from "./browser.js";

test("a game waits through an edit and a reload, and comes back with its river", async () => {
  const { page, box, said } = await open("#0,1,3,6,10,15&tab=play&path=0,1,3,6,10");
  const whole = "You are on 10, after a jump of 4.";
  await box.focus();
  await box.evaluate((box) => box.setSelectionRange(9, 10));
  await page.keyboard.type("5");
  expect(await said()).toBe("Your first jump is 1.");
  await page.keyboard.press("Control+z");
  expect(await said()).toBe(whole);
  await box.fill("0 1 3 6 10");
  await page.reload();
  await box.fill("0 1 3 6 10 15");
  expect(await said()).toBe(whole);
});

test("Ctrl+Z takes back a click in the picture, whether it was an edit or a jump", async () => {
  const { page, box, said, press } = await open("#0,1,3,5");
  const stone = (at) => page.locator(".stone ellipse").nth(at);
  await stone(3).click();
  await page.keyboard.press("Control+z");
  expect(await box.inputValue()).toBe("0, 1, 3, 5");
  await press("Be the frog");
  for (const at of [1, 2]) await stone(at).click();
  await page.keyboard.press("Control+z");
  expect(await said()).toMatch(/^You are on 1,/);
});

test("undo never splices a typed text into one that the page has put in", async () => {
  const { page, box } = await open();
  await box.focus();
  // Only a real paste shows the fault, so the lines are first put on the clipboard.
  await page.evaluate(() =>
    addEventListener("copy", (copy) => {
      copy.clipboardData.setData("text/plain", "0\n1\n3\n5\n9");
      copy.preventDefault();
    }),
  );
  for (const key of "acv") await page.keyboard.press(`Control+${key}`);
  await page.locator(".stone ellipse").nth(2).click();
  await box.focus();
  for (const _ of [1, 2]) {
    await page.keyboard.press("Control+z");
    expect(await box.inputValue()).toBe("0\n1\n3\n5\n9");
  }
  await page.goBack();
  await expect.poll(() => box.inputValue()).toBe("0, 1, 5, 9");
});

test("no tab changes the river", async () => {
  const { box, press } = await open();
  const text = await box.inputValue();
  for (const name of ["Race", "Step through", "Be the frog", "Make a river"]) {
    await press(name);
    expect(await box.inputValue()).toBe(text);
  }
});

test("what the command would warn of is shown", async () => {
  const { box, status } = await open();
  await box.fill("[0,1,3]\nfalse");
  expect(await status()).toContain("Line 2: the stated answer is false, but it is true.");
});
