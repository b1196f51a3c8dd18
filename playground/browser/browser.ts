import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";

export const PAGE = new URL("../dist/index.html", import.meta.url);

const executablePath =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
if (!executablePath) throw new Error("Install chromium, or set CHROMIUM to its path.");
const browser = await chromium.launch({ executablePath });
afterAll(() => browser.close());

/** The built page. A test fails if it throws, opens a dialog or asks for anything else. */
export async function open(fragment = "", { hasWebAssembly = true, ...options } = {}) {
  const page = await browser.newPage(options);
  const faults = [];
  page.on("pageerror", ({ message }) => faults.push(message));
  page.on("dialog", (dialog) => faults.push(dialog.message()));
  page.on("request", (request) => {
    if (!request.url().startsWith(PAGE.href) && !request.url().startsWith("blob:"))
      faults.push(request.url());
  });
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  if (!hasWebAssembly) await page.addInitScript(removeWebAssembly);
  await page.goto(PAGE.href + fragment);
  return {
    page,
    box: page.getByRole("textbox"),
    status: () => page.getByRole("status").innerText(),
    said: () => page.locator("[aria-live]").innerText(),
    press: (name) => page.getByRole("button", { name, exact: true }).click(),
  };
}

/** From the page, and from any worker that it makes. */
function removeWebAssembly() {
  delete globalThis.WebAssembly;
  globalThis.Blob = class extends Blob {
    constructor(parts, options) {
      super(["delete globalThis.WebAssembly;", ...parts], options);
    }
  };
}
