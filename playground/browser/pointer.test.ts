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

test("a double click makes one jump, and goes on by one level", async () => {
  const { page, said } = await open("#0,1,2,3,4&tab=play");
  await page.getByRole("button", { name: "Jump 1" }).dblclick();
  expect(await said()).toMatch(/^You are on 1,/);
  await page.getByRole("button", { name: "First level" }).dblclick();
  expect(await page.getByLabel("Level").inputValue()).toBe("0");
});

test.each([0, 3])("stone %i can be clicked away, and back in the same place", async (stone) => {
  const { page, box } = await open("#0,1,3,60");
  const { x, y, width, height } = await page.locator(".stone ellipse").nth(stone).boundingBox();
  const texts = [];
  for (const _ of [1, 2]) {
    await page.mouse.click(x + width / 2, y + height - 3);
    texts.push(await box.inputValue());
  }
  expect(texts).toEqual([[0, 1, 3, 60].toSpliced(stone, 1).join(", "), "0, 1, 3, 60"]);
});

test("the box can be dragged taller, and stays so", async () => {
  const { page, box, press } = await open();
  const { x, y, width, height } = await box.boundingBox();
  await page.mouse.move(x + width - 5, y + height - 5);
  await page.mouse.down();
  await page.mouse.move(x + width - 5, y + height + 95);
  await page.mouse.up();
  await press("Random level");
  expect((await box.boundingBox()).height).toBeGreaterThan(height + 90);
});

test("a slider that is dragged keeps under Safari's limit, and the address ends up right", async () => {
  const { page } = await open(`#${[...Array(200).keys()]}&tab=step`);
  const calls = await page.evaluate(() => {
    let calls = 0;
    const replace = history.replaceState.bind(history);
    history.replaceState = (...args) => {
      if (++calls > 100) throw new DOMException("Too many", "SecurityError");
      replace(...args);
    };
    const slider = document.querySelector("input");
    for (let step = 1; step < 150; step++) {
      slider.value = step;
      slider.dispatchEvent(new Event("input"));
    }
    return calls;
  });
  expect(calls).toBeLessThan(20);
  await expect.poll(() => page.evaluate(() => location.hash)).toContain("step=149");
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
