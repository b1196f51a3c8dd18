import { describe, expect, test } from "vitest";
import { open } from "./browser.js";

const LONG = [...Array(300).keys()];
const PHONE = { viewport: { width: 320, height: 640 } };

async function expectInView(locator) {
  const edges = () =>
    locator.evaluate((it) => [
      it.getBoundingClientRect().left >= 0,
      it.getBoundingClientRect().right <= innerWidth,
    ]);
  await expect.poll(edges).toEqual([true, true]);
}

describe("a race's results", () => {
  /** A page whose workers say only what a test tells them to, even after they are ended. */
  async function racing() {
    const opened = await open("#0,1,3");
    const { page, press } = opened;
    await page.evaluate(() => {
      globalThis.Worker = class {
        postMessage() {
          globalThis.worker = this;
        }
        terminate() {}
      };
    });
    for (const name of ["Race", "Start the race"]) await press(name);
    const send = (round) =>
      page.evaluate(
        (round) => worker.onmessage({ data: { round, times: [{ name: "late", ms: 1 }] } }),
        round,
      );
    return { ...opened, send, card: () => page.locator(".card").innerText() };
  }

  test("are not restarted by a late message", async () => {
    const { press, send, said } = await racing();
    await send(1);
    await press("Stop");
    await send(2);
    expect(await said()).toBe("Stopped after 1 of 10 rounds.");
  });

  test("outlast a visit to another tab, and Back", async () => {
    const { page, press, send, card } = await racing();
    await send(10);
    await press("Step through");
    await page.goBack();
    await expect.poll(card).toMatch(/Finished.*late/s);
  });

  test("are said to be missing, if it is stopped before it has any", async () => {
    const { press, said } = await racing();
    await press("Stop");
    expect(await said()).toBe("Stopped before the first round was timed.");
  });

  test("never appear under another river", async () => {
    const { box, send, card } = await racing();
    await send(1);
    expect(await card()).toContain("late");
    await box.fill("50");
    await send(10);
    expect(await card()).toMatch(/^(?!.*(late|Finished|Racing)).* of 1 stone,/s);
  });

  test("leave the verdict alone when they fail", async () => {
    const { page, said, status } = await racing();
    await page.evaluate(() => worker.onerror({ message: "no room" }));
    expect([await said(), await status()]).toEqual([
      "The race failed: no room.",
      expect.stringMatching(/^Crossable/),
    ]);
  });

  test("have bars that a phone can show", async () => {
    const { page, press } = await open("", PHONE);
    for (const name of ["Race", "Take a hard river", "Start the race"]) await press(name);
    expect(await page.locator(".card").innerText()).toContain("2000 stones");
    const widest = () =>
      page.locator(".bar").evaluateAll((bars) => Math.max(...bars.map((bar) => bar.offsetWidth)));
    await expect.poll(widest).toBeGreaterThan(200);
  });
});

describe("work is kept", () => {
  test("by a reload, by a link and by Back", async () => {
    const { page, box, press, said } = await open();
    for (const name of ["Step through", "Next", "Next", "Be the frog", "Jump 1", "Jump 2"])
      await press(name);
    await box.fill("0 1 oops");
    const work = async ({ box, said }) => [await box.inputValue(), await said()];
    const kept = ["0 1 oops", "You are on 3, after a jump of 2."];
    await page.reload();
    expect(await work({ box, said })).toEqual(kept);
    expect(await work(await open(await page.evaluate(() => location.hash)))).toEqual(kept);
    await press("Random level");
    await page.goBack();
    await expect.poll(() => work({ box, said })).toEqual(kept);
    await press("Step through");
    expect(await said()).toContain("lands on 3");
  });

  test("of Example and Size, by a reload", async () => {
    const { page } = await open();
    const lists = ["Size", "Example"].map((name) => page.getByRole("combobox", { name }));
    await lists[0].selectOption("50");
    await lists[1].selectOption("ramp");
    await page.reload();
    expect(await Promise.all(lists.map((list) => list.inputValue()))).toEqual(["50", "ramp"]);
  });

  test("by a click on the frog, the sky, or the water before the bank or under a stone", async () => {
    const { page, box } = await open("#0,1,3");
    const { x, y, width } = await page.locator(".stone ellipse").first().boundingBox();
    for (const [right, down] of [
      [0, -8],
      [0, -80],
      [-25, 25],
      [0, 40],
    ])
      await page.mouse.click(x + width / 2 + right, y + down);
    expect(await box.inputValue()).toBe("0, 1, 3");
  });

  test("by a click that is refused, with the reason", async () => {
    const { page, box } = await open("#0,1&text=[0,1]+[0,2]");
    await page.locator(".stone ellipse").last().click();
    expect(await page.getByRole("alert").textContent()).toContain("drop the others");
    expect(await box.inputValue()).toBe("[0,1] [0,2]");
  });
});

test.each(["make", "step", "play", "race"])(
  "under a fault, all of %s is faint and out of use",
  async (tab) => {
    const { page, box } = await open(`#0,1,2&tab=${tab}&step=2`);
    await box.fill("0,1,2,9,4");
    const parts = await page
      .locator(".card :is(figure, table, p:not(#verdict), .controls)")
      .evaluateAll((all) =>
        all.map((part) => getComputedStyle(part.closest("[inert] > *") ?? part).opacity),
      );
    expect([...new Set(parts)]).toEqual(["0.25"]);
  },
);

describe("what matters is in sight", () => {
  test("the gap that stops the frog, and then the frog of a new river", async () => {
    const { page, box } = await open(`#${LONG},999`, PHONE);
    await expectInView(page.locator(".gap"));
    await box.fill(`${LONG}`);
    await expectInView(page.locator(".frog"));
  });

  test("the hinted stone", async () => {
    const path = Array.from({ length: 16 }, (_, jump) => (jump * (jump + 1)) / 2);
    const { page, press, said } = await open(`#${LONG}&tab=play&path=${path}`, PHONE);
    await press("Hint");
    await expectInView(
      page.locator(".stone", { hasText: (await said()).match(/to (\d+)/)[1] }).locator("ellipse"),
    );
  });

  test("every row and every jump of the table, apart when copied", async () => {
    const { page } = await open(`#${LONG}&tab=step&step=299`);
    expect(await page.locator("tbody tr").count()).toBe(300);
    expect(await page.locator("tbody td").last().innerText()).toBe(LONG.slice(1, 24).join(" "));
  });

  test("the keyboard's focus", async () => {
    const { page, press } = await open("#0,1,3,4&tab=play&path=0,1,3");
    const focused = () => page.evaluate(() => document.activeElement.textContent);
    await press("Jump 1");
    expect(await focused()).toBe("Jump 1");
    for (const name of ["Step through", "Next"]) await press(name);
    await page.goBack();
    await expect.poll(focused).toBe("Be the frog");
  });

  test("that Size leaves a typed river alone", async () => {
    const { page, box } = await open("#0,1");
    await page.getByLabel("Size").selectOption("50");
    expect([await page.getByRole("alert").textContent(), await box.inputValue()]).toEqual([
      expect.stringContaining("next random level"),
      "0, 1",
    ]);
  });
});

test("Play offers a ladder of levels, and a reload keeps the level", async () => {
  const { page, press } = await open("#0&tab=play");
  for (const name of ["First level", "Next level"]) await press(name);
  await page.reload();
  expect(await page.getByLabel("Level").locator(":checked").textContent()).toBe("Level 2 of 20");
});
