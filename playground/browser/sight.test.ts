import { describe, expect, test } from "vitest";
import { open } from "./browser.js";

const PHONE = { viewport: { width: 390, height: 720 } };
const LAPTOP = { viewport: { width: 1280, height: 800 } };
const RIVER = "#0,1,3,5,6,8,12,17";

/** Those of the elements whose top or bottom edge is off the screen, or under something else. */
const hidden = (page, selector) =>
  page.locator(selector).evaluateAll((all) => {
    if (all.length === 0) throw new Error("There are none.");
    const isSeen = (one) => {
      const { x, top, bottom, width } = one.getBoundingClientRect();
      const edges = [top + 2, bottom - 2].map((y) => document.elementFromPoint(x + width / 2, y));
      return (
        edges.every((found) => one.contains(found)) && one.scrollHeight <= one.offsetHeight + 1
      );
    };
    return all.filter((one) => !isSeen(one)).map((one) => one.textContent);
  });

describe("on a phone, with no scrolling", () => {
  test.each(["make", "play"])("in %s, each message can be read whole", async (tab) => {
    const { page, box } = await open(`${RIVER}&tab=${tab}`, PHONE);
    for (const text of ["hello frog", "the cat sat 3 4 5", "Survey\n0\n1\n2\n3\n4\n8\n9"]) {
      await box.fill(text);
      expect(await hidden(page, "#verdict")).toEqual([]);
    }
  });

  test("the player sees every button, and each is wide enough for a finger", async () => {
    const { page } = await open(`${RIVER}&tab=play&path=0,1,3,6,8`, PHONE);
    expect(await hidden(page, "button, [aria-live]")).toEqual([]);
    const widths = await page
      .locator("button")
      .evaluateAll((all) => all.map((one) => one.offsetWidth));
    expect(Math.min(...widths)).toBeGreaterThanOrEqual(44);
  });
});

test.each([PHONE, LAPTOP])(
  "at $viewport.width pixels, the rows that a step changes are in sight",
  async (screen) => {
    const { page, press } = await open(`${RIVER}&tab=step`, screen);
    for (let step = 0; step < 6; step++) {
      await press("Next");
      expect(await hidden(page, "tr[aria-current], tr:has(mark)")).toEqual([]);
    }
  },
);

test("on a laptop, a finished table shows every row, and says where no jump lands", async () => {
  const { page } = await open("#0,1,2,3,4,8,9,11&tab=step&step=7", LAPTOP);
  expect(await hidden(page, "tbody tr")).toEqual([]);
  expect(await page.locator("td").allInnerTexts()).toEqual([
    "start",
    "1",
    "1",
    "1 2",
    "1 2",
    "none",
    "none",
    "none",
  ]);
});
