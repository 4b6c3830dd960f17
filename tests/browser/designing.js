// Working the designer as a user does.
import fs from "node:fs";
import path from "node:path";
import { eventually, folder } from "./support.js";
/** @import { Page } from "playwright-core" */

/** @type {(name: string, bytes: string | Buffer) => {name: string, mimeType: string, buffer: Buffer}} */
export const fileOf = (name, bytes) => ({ name, mimeType: "text/plain", buffer: Buffer.from(bytes) });

/** @param {string} name Of a file in the scratch folder. */
export const read = (name) => fs.readFileSync(path.join(folder, name), "utf8");

/** @param {Page} page */
export async function previewSettled(page) {
  await page.locator('.sheets[aria-busy="false"]:not(.stale) img').first().waitFor();
}

/** @param {Page} page */
export async function keptForOffline(page) {
  await previewSettled(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}

/** @type {(page: Page, yaml: string) => Promise<void>} */
export const openConfig = (page, yaml) =>
  page.getByLabel("Open a config…").setInputFiles(fileOf("book.yaml", yaml));

/**
 * Presses a download button from the keyboard, and returns the name of the saved file.
 * @param {Page} page
 * @param {string} name
 */
export async function download(page, name) {
  const arrival = page.waitForEvent("download");
  await page.locator(".downloads").getByRole("button", { name }).press("Enter");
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
