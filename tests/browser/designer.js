import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { PRESETS } from "../../src/browser/designer/presets.js";
import { address, buttonOf, eventually, folder, previewSettled, run, visit } from "./support.js";
/** @import { Page } from "playwright-core" */

/** @type {(name: string, bytes: string | Buffer) => {name: string, mimeType: string, buffer: Buffer}} */
const fileOf = (name, bytes) => ({ name, mimeType: "text/plain", buffer: Buffer.from(bytes) });
const read = (/** @type {string} */ name) => fs.readFileSync(path.join(folder, name), "utf8");

/**
 * Presses a download button from the keyboard, and returns the name of the saved file.
 * @param {Page} page
 * @param {string} name
 */
async function download(page, name) {
  const arrival = page.waitForEvent("download");
  await page.locator(".downloads").getByRole("button", { name }).press("Enter");
  const file = await arrival;
  await file.saveAs(path.join(folder, file.suggestedFilename()));
  return file.suggestedFilename();
}

/** @type {(page: Page, text: string) => Promise<void>} */
const firstPageShows = (page, text) =>
  eventually(
    async () => decodeURIComponent((await page.getAttribute('[alt="Page 1"]', "src")) ?? "").includes(text),
    true,
  );

/** @type {(page: Page, text: string) => Promise<void>} */
const tallyShows = (page, text) => page.locator(".tally", { hasText: text }).waitFor();

test("the form leads to a PDF, and the saved config gives the same puzzles on the command line", () =>
  visit(address, async (page) => {
    await page.selectOption("#size", "6");
    await page.fill("#count", "9");
    await page.fill("#title", "");
    await page.locator("#title").pressSequentially("No: #1 <b>");
    await firstPageShows(page, "No: #1 &#60;b");
    await tallyShows(page, "9 puzzles");
    assert.equal(await download(page, "Download PDF"), "no-1-b.pdf");
    assert.match(run("pdftotext", "no-1-b.pdf", "-"), /No: #1 <b>/);
    const list = read(await download(page, "Puzzle list"));
    run("gridpress", "build", await download(page, "Config"), "-o", "again.pdf");
    assert.equal(read("again.puzzles.jsonl"), list);
    await page.reload();
    await eventually(() => page.inputValue("#title"), "No: #1 <b>");
  }));

test("every preset makes a book without a problem, and the paperback has a cover", () =>
  visit(address, async (page) => {
    for (const { name } of PRESETS) {
      await previewSettled(page);
      const reply = page.waitForResponse("**/api/preview");
      await page.locator(".presets button", { hasText: name }).click();
      await reply;
      await previewSettled(page);
      assert.deepEqual(await page.locator(".findings :is(.error, .warning)").allTextContents(), [], name);
    }
    assert.match(run("pdfinfo", await download(page, "Cover")), /Pages: +1\n/);
  }));

test("problems and printers' findings show beside their field", () =>
  visit(address, async (page) => {
    await page.fill("#count", "lots");
    await page.locator("#count-problems .error", { hasText: "lots" }).waitFor();
    assert.equal(await page.getAttribute("#count", "aria-invalid"), "true");
    await page.fill("#count", "3");
    await page.getByText("Printing and cover").click();
    await page.selectOption("#printer", "kdp");
    await page.locator("#count-problems .error", { hasText: "pages" }).waitFor();
    await page.getByText("Config file (YAML)").click();
    await page.fill("#yaml", "sections:\n  - count: 1\n  - variant: windoku\n    size: 6\nlayout: many\n");
    await page.locator("#sections-problems .error", { hasText: "Section 2" }).waitFor();
    await page.locator("#layout-problems .error", { hasText: "many" }).waitFor();
  }));

test("a pasted class list gives a sheet each and a key", () =>
  visit(address, async (page) => {
    await page.getByText("Class set").click();
    await eventually(() => page.inputValue("#pupils"), "24");
    await page.fill("#pupils", "Name\tLevel\nPupil Ä\teasy\nPupil B\tmedium\n");
    await firstPageShows(page, "Pupil Ä");
    await tallyShows(page, "2 pages");
    assert.match(run("pdftotext", await download(page, "Answer key"), "-"), /Pupil Ä[^]*Pupil B/);
  }));

test("an opened config loses nothing, and its files come as uploads", () =>
  visit(address, async (page) => {
    const yaml = `# Mine\nseed: 5\ntitle: Old  # for now\nsize: 4\nfront:\n  - title\n  - title: Hello\n    text: |\n      Own words.\nsections:\n  - {difficulty: easy, count: 2}\n  - source: own.txt\n`;
    await page.getByLabel("Open a config…").setInputFiles(fileOf("mine.yaml", yaml));
    await page.locator("#sections-problems .error", { hasText: "own.txt" }).waitFor();
    await page
      .getByLabel("Add files…")
      .setInputFiles(
        fileOf(
          "own.txt",
          run("gridpress", "generate", "--size", "4", "--difficulty", "easy", "--count", "3"),
        ),
      );
    await tallyShows(page, "5 puzzles");
    await page.fill("#title", "New");
    assert.equal(read(await download(page, "Config")), yaml.replace("Old", "New"));

    run("pdftoppm", "-r", "60", "-png", "-singlefile", await download(page, "Download PDF"), "logo");
    await page.setInputFiles("#logo", path.join(folder, "logo.png"));
    await firstPageShows(page, "<image");
  }));

test("a long build shows its progress and can be cancelled", () =>
  visit(address, async (page) => {
    await previewSettled(page);
    await buttonOf(page, "Extreme").click();
    await page.fill("#count", "90000");
    await page.locator(".busy", { hasText: /\d+ of 90000/ }).waitFor();
    await buttonOf(page, "Cancel").click();
    await tallyShows(page, "Cancelled");
    await page.fill("#count", "4");
    await tallyShows(page, "4 puzzles");
  }));

test("every control has a name, and the keyboard alone reaches the form", () =>
  visit(address, async (page) => {
    await previewSettled(page);
    await page.$$eval("details", (folds) => folds.forEach((fold) => (fold.open = true)));
    assert.doesNotMatch(
      await page.locator("body").ariaSnapshot(),
      /- (button|textbox|combobox|checkbox|link)(?! ")/,
    );
    for (let tabs = 0; tabs < 20 && (await page.locator("#title:focus").count()) === 0; tabs++) {
      await page.keyboard.press("Tab");
    }
    await page.keyboard.type("Keys");
    await page.keyboard.press("Tab");
    await page.keyboard.press("ArrowDown");
    await eventually(async () => /title: Keys\n[^]*size: 10\n/.test(await page.inputValue("#yaml")), true);
  }));
