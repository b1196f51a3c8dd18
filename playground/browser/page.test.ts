import { statSync } from "node:fs";
import axe from "axe-core";
import { describe, expect, test } from "vitest";
import { open, PAGE } from "./browser.js";

// `page.url()` is a copy, which can lag behind a click.
const fragmentOf = (page) => page.evaluate(() => location.hash);

test("it is one file of at most 600 KB", () => expect(statSync(PAGE).size).toBeLessThan(600_000));

describe("making a river", () => {
  test("the verdict and the address follow the text, and Back undoes a run of edits", async () => {
    const { page, box, status } = await open();
    expect(await status()).toMatch(/^Crossable in 6 jumps.*exactly 1 route/);
    expect(await page.locator(".dimmed").allTextContents()).toEqual(["6"]);
    await box.fill("[0, 1, 2, 3, 4]");
    expect(await status()).toMatch(/^Crossable in 3 jumps.*3 routes/);
    await box.fill("0 1 2");
    await box.blur();
    await box.press("End");
    await box.pressSequentially(" 5 17");
    expect([await status(), await fragmentOf(page)]).toEqual([
      expect.stringMatching(/^Not crossable.*stuck at 2/),
      "#0,1,2,5,17",
    ]);
    await page.goBack();
    await expect.poll(() => box.inputValue()).toBe("0, 1, 2");
  });

  test("a click removes a stone, and one on the water adds it", async () => {
    const { page, status } = await open("#0,1,3,5");
    const { x, y, width } = await page.locator(".stone ellipse").nth(2).boundingBox();
    await page.mouse.click(x + width / 2, y + 5);
    expect([await status(), await fragmentOf(page)]).toEqual([
      expect.stringMatching(/^Not/),
      "#0,1,5",
    ]);
    await page.mouse.click(x + width / 2, y + 5);
    expect(await fragmentOf(page)).toBe("#0,1,3,5");
  });

  test("a family or a random level can be long, and only what is near the view is drawn", async () => {
    const { page, status, press } = await open();
    await page.getByLabel("Size").selectOption("2000");
    await page.getByRole("combobox", { name: "Example" }).selectOption("ramp");
    expect(await status()).toMatch(/^Crossable in 1999 jumps/);
    expect(await page.locator(".stone").count()).toBeLessThan(100);
    await page.locator(".river").evaluate((river) => river.scrollTo(1e9, 0));
    await expect.poll(() => page.locator(".stone").last().textContent()).toBe("1999000");
    await press("Random level");
    expect([await status(), (await fragmentOf(page)).split(",").length]).toEqual([
      expect.stringMatching(/^Crossable/),
      2000,
    ]);
  });

  test.each([
    ["0 3 1", "1 comes after 3"],
    ["0 <img/src=x/onerror=alert(1)>", "<img"],
    [`${[...Array(2001).keys()]}`, "at most 2000"],
  ])("bad input %# is named, typed or in a link, and the last river stays", async (text, words) => {
    const { page, box, status } = await open("#0,1");
    await box.fill(text);
    expect([await status(), await fragmentOf(page)]).toEqual([
      expect.stringContaining(words),
      `#0,1&${new URLSearchParams({ text })}`,
    ]);
    expect(await page.locator(".stone").count()).toBe(2);
    expect(await (await open(`#${encodeURIComponent(text)}`)).status()).toContain(words);
  });

  test("of several rivers, it shows the first, and says so", async () => {
    const { page, box, status } = await open();
    await box.fill('{"stones": [0,1,3]}\n{"stones": [0,2]}');
    expect([await status(), await page.locator(".stone").count()]).toEqual([
      expect.stringContaining("2 rivers"),
      3,
    ]);
    await box.fill("id,position\n1,0\n2,1");
    expect([await status(), await page.locator(".stone").count()]).toEqual([
      expect.not.stringContaining("rivers"),
      2,
    ]);
  });
});

test("stepping fills the table in, goes back, and runs by itself to the end", async () => {
  const { page, said, press } = await open();
  const rows = async () =>
    (await page.locator("tbody td").allTextContents()).map((text) => text.trim());
  await press("Step through");
  for (let step = 0; step < 5; step++) await press("Next");
  expect(await said()).toMatch(
    /on 8 .* not enough .* of 2 it reaches no stone, but after 3 it reaches 12\.$/,
  );
  expect(await rows()).toEqual(["start", "1", "2", "2", "1 3", "2 3", "4", ""]);
  expect(await page.locator(".arc").allTextContents()).toEqual(["4", "3", "2", "1"]);
  await press("Back");
  expect((await rows())[6]).toBe("");
  for (const name of ["Next", "Play"]) await press(name);
  await expect.poll(said).toContain("it is across");
  expect(await page.getByRole("button", { name: "Play" }).count()).toBe(1);
});

test("a player can undo, and the hints keep to par, by keyboard alone", async () => {
  const { page, said } = await open("#0,1,2,3,4,6,7");
  async function key(name) {
    for (
      let tabs = 0;
      (await page.evaluate(() => document.activeElement.textContent)) !== name;
      tabs++
    ) {
      expect(tabs).toBeLessThan(40);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  }
  for (const name of ["Be the frog", "Jump 1", "Jump 2", "Jump 3", "Jump 2"]) await key(name);
  expect(await said()).toMatch(/^Stuck/);
  for (const name of ["Undo", "Undo"]) await key(name);
  for (let jumps = 1; jumps < 4; jumps++) {
    await key("Hint");
    await key(`Jump ${(await said()).match(/jump (\d+)/)[1]}`);
  }
  expect(await said()).toBe("Across in 4 jumps: on par!");
});

describe("the race", () => {
  test.each([
    [true, "vector engine"],
    [false, "portable engine"],
  ])(
    "with WebAssembly: %s, it times six solvers and names the %s",
    async (hasWebAssembly, engine) => {
      const { page, said, press } = await open("", { hasWebAssembly });
      for (const name of ["Race", "Take a hard river", "Start the race"]) await press(name);
      await expect.poll(said).toContain("Finished");
      const rows = await page.locator("tbody tr").allInnerTexts();
      expect(rows.map((row) => row.match(/^(\S+)\s+[\d.]+ [nµm]s\s+[\d.,]+×$/)?.[1])).toEqual([
        "auto",
        "bitset-dp",
        "list-dp",
        "memo-dfs",
        "bfs",
        "textbook",
      ]);
      expect(await page.locator(".card").innerText()).toContain(engine);
    },
  );

  test("Stop ends the worker, and so does a new river", async () => {
    const { page, box, press } = await open();
    for (const name of ["Race", "Take a hard river"]) await press(name);
    for (const end of [() => press("Stop"), () => box.fill("0 1")]) {
      await press("Start the race");
      await page.locator(".bars").waitFor();
      await end();
      await expect.poll(() => page.workers().length).toBe(0);
      expect(await page.locator(".card").innerText()).not.toMatch(/Finished|Racing/);
    }
  });
});

test.each([
  { colorScheme: "light", viewport: { width: 1100, height: 800 }, reducedMotion: "no-preference" },
  { colorScheme: "dark", viewport: { width: 320, height: 640 }, reducedMotion: "reduce" },
])(
  "in $colorScheme, at $viewport.width pixels, all fits and axe finds nothing",
  async (options) => {
    const { page, box, press } = await open("", options);
    await page.addScriptTag({ content: axe.source });
    const motion = await page
      .locator(".frog")
      .evaluate((frog) => getComputedStyle(frog).transitionDuration);
    expect(motion === "0s").toBe(options.reducedMotion === "reduce");
    for (const act of [
      () => press("Make a river"),
      () => press("Step through"),
      () => press("Be the frog"),
      () =>
        press("Race")
          .then(() => press("Start the race"))
          .then(() => page.locator(".bars").waitFor()),
      () => box.fill("x".repeat(300)),
    ]) {
      await act();
      const { violations } = await page.evaluate(() => globalThis.axe.run());
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
        options.viewport.width,
      );
    }
  },
);
