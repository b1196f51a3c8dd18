import { expect, test } from "vitest";
import { open } from "./browser.js";

const PHONE = { viewport: { width: 320, height: 640 } };
const LAPTOP = { viewport: { width: 1280, height: 800 } };

/** Where each control and the picture are on the page. */
const places = (page) =>
  page.locator("button, select, textarea, input, .river").evaluateAll((all) =>
    all.map((each) => {
      const { x, y, width } = each.getBoundingClientRect();
      return [x, y + scrollY, width].map(Math.round).join();
    }),
  );

test.each([PHONE, LAPTOP])("at $viewport.width pixels, no press moves a button", async (screen) => {
  const { page, box, press } = await open("", screen);
  const shared = await places(page).then((all) => all.slice(0, 8));
  for (const [tab, ...names] of [
    ["Step through", "Next", "Play", "Pause"],
    ["Be the frog", "Hint", "Jump 1", "Jump 2", "Jump 3", "Jump 2", "Undo", "First level"],
    ["Race", "Take a hard river", "Start the race"],
    ["Make a river", "Random level"],
  ]) {
    await press(tab);
    const before = await places(page);
    expect(before.slice(0, 8)).toEqual(shared);
    for (const name of names) {
      await press(name);
      expect(await places(page), name).toEqual(before);
    }
    if (tab !== "Make a river") continue;
    await box.fill("0 1 oops");
    expect(await places(page)).toEqual(before);
  }
});

test("a double click changes the river once", async () => {
  const { page, box } = await open("#0,1,3,5");
  const { x, y, width } = await page.locator(".stone ellipse").nth(2).boundingBox();
  for (const text of ["0, 1, 5", "0, 1, 3, 5"]) {
    await page.mouse.dblclick(x + width / 2, y + 5);
    expect(await box.inputValue()).toBe(text);
  }
});

test("a double click does not pause what it has started", async () => {
  const { page } = await open(`#${[...Array(300).keys()]}&tab=step`);
  await page.getByRole("button", { name: "Play" }).dblclick();
  expect(await page.getByRole("button", { name: "Pause" }).count()).toBe(1);
});

test("on a phone, a stone takes a tap that is 12 pixels off", async () => {
  const { page, box } = await open(`#${[...Array(30).keys()]}`, PHONE);
  const stone = page.locator(".stone ellipse").nth(3);
  await stone.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await stone.boundingBox();
  await page.mouse.click(x + width / 2 + 12, y + height / 2 + 12);
  expect(await box.inputValue()).toMatch(/^0, 1, 2, 4, /);
});

test("on a stuck river, a click leaves the view where it is", async () => {
  const { page } = await open(`#0,1,${[...Array(200).keys()].slice(5)}`, LAPTOP);
  const river = page.locator(".river");
  await river.evaluate((it) => it.scrollTo(3000, 0));
  await page.locator(".stone", { hasText: /^120$/ }).locator("ellipse").click();
  expect(await page.locator(".stone", { hasText: /^120$/ }).count()).toBe(0);
  expect(await river.evaluate((it) => it.scrollLeft)).toBe(3000);
});

test("on a laptop, the rows that a step changes are in sight", async () => {
  const { page, press } = await open("#0,1,3,5,6,8,12,17&tab=step", LAPTOP);
  for (let step = 0; step < 6; step++) {
    await press("Next");
    const { y, height } = await page.locator("mark").last().boundingBox();
    const frame = await page.locator(".states").boundingBox();
    expect(y + height + (await page.evaluate(() => scrollY))).toBeLessThan(
      Math.min(800, frame.y + frame.height),
    );
  }
});
