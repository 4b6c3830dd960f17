// Working the designer as a user does.
import fs from "node:fs";
import path from "node:path";
import { eventually, folder, run } from "./support.js";
/** @import { Page } from "playwright-core" */

/** @type {(name: string, bytes: string | Buffer) => {name: string, mimeType: string, buffer: Buffer}} */
export const fileOf = (name, bytes) => ({ name, mimeType: "text/plain", buffer: Buffer.from(bytes) });

/** @param {string} name Of a file in the scratch folder. */
export const read = (name) => fs.readFileSync(path.join(folder, name), "utf8");

/** @param {Page} page */
export async function previewSettled(page) {
  await page.locator('.sheets[aria-busy="false"]:not(.stale) img').first().waitFor();
}

/**
 * Resolves once the page no longer asks its user to wait.
 * @param {Page} page
 */
export const stored = (page) =>
  page.waitForFunction(() => window.dispatchEvent(new Event("beforeunload", { cancelable: true })));

/** @param {Page} page */
export async function reload(page) {
  await stored(page);
  await page.reload();
}

/** @param {Page} page */
export async function keptForOffline(page) {
  await previewSettled(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}

/** @type {(page: Page, yaml: string) => Promise<void>} */
export const openConfig = (page, yaml) => page.getByLabel("Open…").setInputFiles(fileOf("book.yaml", yaml));

/** @type {(page: Page, title: string) => Promise<void>} */
export async function unfold(page, title) {
  const summary = page.locator("summary", { hasText: title });
  if (await summary.evaluate((element) => !element.closest("details")?.open)) await summary.click();
}

/** @type {(page: Page, name: string) => Promise<void>} */
export const startFrom = (page, name) => page.locator(".presets button", { hasText: name }).click();

/** @type {(page: Page, key: string) => import("playwright-core").Locator} */
export const fieldOf = (page, key) => page.locator(`.field[data-key="${key}"]`);

/** @type {(page: Page, text: string) => Promise<void>} */
export async function typeClass(page, text) {
  await page.fill("#pupils", text);
  await page.press("#pupils", "Tab");
}

/** @type {(page: Page, rows: string) => Promise<void>} As "Pupil A/easy, Pupil B/". */
export const tableShows = (page, rows) =>
  eventually(
    () =>
      page.$$eval(".pupils tbody tr:not(:last-child)", (all) =>
        all
          .map((row) => `${row.querySelector("input")?.value}/${row.querySelector("select")?.value}`)
          .join(", "),
      ),
    rows,
  );

/** @type {(page: Page, pattern: RegExp) => Promise<void>} */
export async function configShows(page, pattern) {
  await eventually(async () => {
    const yaml = await page.inputValue("#yaml");
    return pattern.test(yaml) ? "" : `${pattern} is not in ${yaml}`;
  }, "");
}

/**
 * Makes a square picture in the scratch folder, and returns its path.
 * @param {string} name
 * @param {number} seed
 */
export function picture(name, seed, pixels = 60) {
  run(
    "gridpress",
    "build",
    "--size=4",
    "--count=1",
    "--front=none",
    "--paper=5x5in",
    `--seed=${seed}`,
    "--no-manifest",
    "-o",
    "picture.pdf",
  );
  const [stem, ending] = name.split(".");
  run(
    "pdftoppm",
    "-scale-to",
    String(pixels),
    ending === "png" ? "-png" : "-jpeg",
    "-singlefile",
    "picture.pdf",
    stem,
  );
  return path.join(folder, name);
}

/**
 * Presses a download button from the keyboard, and returns the name of the saved file.
 * @param {Page} page
 * @param {string} name
 */
export async function download(page, name) {
  const arrival = page.waitForEvent("download");
  const isConfig = name === "Config";
  if (isConfig) await unfold(page, "Config file (YAML)");
  await page
    .locator(isConfig || name.startsWith("Save") ? ".settings" : ".downloads")
    .getByRole("button", { name: isConfig ? "Save the config" : name })
    .press("Enter");
  const file = await arrival;
  await file.saveAs(path.join(folder, file.suggestedFilename()));
  return file.suggestedFilename();
}

/** @type {(page: Page, text: string) => Promise<void>} */
export const firstPageShows = (page, text) =>
  eventually(
    async () => decodeURIComponent((await page.getAttribute('[alt="Page 1"]', "src")) ?? "").includes(text),
    true,
  );

/** @type {(page: Page, text: string) => Promise<void>} */
export const tallyShows = (page, text) => page.locator(".tally", { hasText: text }).waitFor();
