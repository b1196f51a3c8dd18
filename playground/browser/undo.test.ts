import { describe, expect, test } from "vitest";
import { open } from "./browser.js";

describe("an edit never loses the game", () => {
  const GAME = "#0,1,3,6,10,15&tab=play&path=0,1,3,6,10";
  const WHOLE = "You are on 10, after a jump of 4.";

  /** With the 6 changed to a 5, after which the jump to 10 is too long. */
  async function edited() {
    const opened = await open(GAME);
    await opened.box.focus();
    await opened.box.evaluate((box) => box.setSelectionRange(9, 10));
    await opened.page.keyboard.type("5");
    expect(await opened.said()).toBe("You are on 3, after a jump of 2.");
    return opened;
  }

  test("that is undone", async () => {
    const { page, said } = await edited();
    await page.keyboard.press("Control+z");
    expect(await said()).toBe(WHOLE);
  });

  test("that is mended after leaving the box and reloading", async () => {
    const { page, box, said } = await edited();
    await box.blur();
    await page.reload();
    await box.fill("0 1 3 6 10 15");
    expect(await said()).toBe(WHOLE);
  });

  test("but the next move starts from what is shown", async () => {
    const { box, said, press } = await edited();
    await press("Jump 2");
    expect(await said()).toMatch(/^Stuck/);
    await box.fill("0 1 3 6 10 15");
    expect(await said()).toBe("You are on 3, after a jump of 2.");
  });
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
  for (const act of [() => {}, () => box.focus()]) {
    await act();
    await page.keyboard.press("Control+z");
    expect(await box.inputValue()).toBe("0, 1, 5, 9");
  }
  await page.goBack();
  await expect.poll(() => box.inputValue()).toBe("0, 1, 3, 5, 9");
});

test("no tab changes the river", async () => {
  const { box, press } = await open();
  const text = await box.inputValue();
  for (const name of ["Race", "Step through", "Be the frog", "Make a river"]) {
    await press(name);
    expect(await box.inputValue()).toBe(text);
  }
});

test.each([
  ["Survey\n0\n1\n3", 'Skipped as a heading: "Survey" on line 1.'],
  ["[0,1,3]\nfalse", "Line 2: the stated answer is false, but it is true."],
])("what the command says of %j is shown, and the address keeps it", async (text, words) => {
  const { page, box, status } = await open();
  await box.fill(text);
  await page.reload();
  expect(await status()).toContain(words);
});

test("a faulty link speaks of no edit", async () => {
  expect(await (await open("#0,3,1")).status()).toMatch(/^Line 1.*another river is shown\.$/);
});
