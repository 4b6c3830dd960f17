// The designer never loses work: its library, Undo, and edits that must wait.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import {
  configShows,
  download,
  fieldOf,
  fileOf,
  firstPageShows,
  openConfig,
  picture,
  previewSettled,
  read,
  reload,
  startFrom,
  stored,
  tableShows,
  tallyShows,
  typeClass,
  unfold,
} from "./designing.js";
import { appFolder, buttonOf, chromiumOptions, eventually, folder, pageUrl, run, visit } from "./support.js";
/** @import { Page } from "playwright-core" */

/** @type {(page: Page, shelf: string) => import("playwright-core").Locator} */
const shelfOf = (page, name) => page.getByRole("dialog").getByRole("region", { name });

/** @type {(page: Page, shelf: string, names: string) => Promise<void>} In alphabetical order. */
const shelfShows = (page, shelf, names) =>
  eventually(
    async () =>
      (
        await shelfOf(page, shelf)
          .locator("input")
          .evaluateAll((all) => all.map((/** @type {any} */ input) => input.value))
      )
        .sort()
        .join(", "),
    names,
  );

test("a class with levels and own pictures is there after a restart, and prints the same sheets", async () => {
  /** @type {any} */
  const browser = {
    newContext: (/** @type {object} */ options) =>
      chromium.launchPersistentContext(path.join(folder, "profile"), { ...chromiumOptions(), ...options }),
  };
  let sheets = "";
  const firstDay = async (/** @type {Page} */ page) => {
    await startFrom(page, "Class set");
    await page.selectOption("#size", "4");
    await typeClass(page, "Pupil A\nPupil B");
    await page.getByLabel("Level of Pupil 1").selectOption("beginner");
    await page.getByLabel("Name of the class").fill("4B");
    await page.selectOption("#symbols", { label: "Own pictures…" });
    for (const pair of [
      [1, 2],
      [3, 4],
    ]) {
      await page.setInputFiles(
        "#symbols-pictures",
        pair.map((seed) => picture(`p${seed}.png`, seed)),
      );
      await page.getByText(`${pair[1]} of 4 pictures`).waitFor();
    }
    await firstPageShows(page, "<image");
    sheets = read(await download(page, "Download PDF"));
    await startFrom(page, "Large print");
    await tallyShows(page, "30 puzzles");
  };
  const nextDay = async (/** @type {Page} */ page) => {
    await tallyShows(page, "30 puzzles");
    await page.getByLabel("Class", { exact: true }).selectOption({ label: "4B" });
    await tableShows(page, "Pupil A/beginner, Pupil B/");
    await buttonOf(page, "Undo").click();
    await buttonOf(page, "My books").click();
    await shelfShows(page, "Files", "p1, p2, p3, p4");
    await shelfOf(page, "Books").getByRole("button", { name: "Open" }).click();
    await firstPageShows(page, "<image");
    assert.equal(await fieldOf(page, "symbols").locator("img.thumbnail").count(), 4);
    assert.ok(read(await download(page, "Download PDF")) === sheets);
  };
  for (const day of [firstDay, nextDay]) await visit(pageUrl(), day, { browser });
});

test("books, classes and files are named, copied and deleted, and a book keeps what it uses", () =>
  visit(pageUrl(), async (page) => {
    await startFrom(page, "Class set");
    await typeClass(page, "Pupil A");
    await page.setInputFiles("#logo", picture("logo.png", 1));
    await configShows(page, /logo/);
    await buttonOf(page, "My books").click();
    for (const shelf of ["Books", "Classes", "Files"]) {
      await shelfOf(page, shelf).getByLabel("Name").fill("Mine");
      await shelfOf(page, shelf).getByRole("button", { name: "Copy" }).click();
      await shelfShows(page, shelf, "Mine, Mine (copy)");
      await shelfOf(page, shelf).getByRole("button", { name: "Delete" }).last().click();
      await page
        .getByRole("dialog", { name: "Delete “Mine”" })
        .getByRole("button", { name: "Delete" })
        .click();
      await shelfShows(page, shelf, "Mine (copy)");
    }
    await reload(page);
    await buttonOf(page, "My books").click();
    for (const shelf of ["Books", "Classes", "Files"]) await shelfShows(page, shelf, "Mine (copy)");
    await shelfOf(page, "Books").getByRole("button", { name: "Open" }).click();
    await firstPageShows(page, "Pupil A");
    assert.equal(await fieldOf(page, "logo").locator("img.thumbnail").count(), 1);
  }));

test("a class follows its edits and their undoing, and an earlier book keeps its sheets until asked", () =>
  visit(pageUrl(), async (page) => {
    await startFrom(page, "Class set");
    await typeClass(page, "Pupil A\nPupil B");
    await startFrom(page, "Class set");
    await page.getByLabel("Class", { exact: true }).selectOption({ label: "Class 1" });
    await page.getByLabel("Pupil 3", { exact: true }).fill("Pupil C");
    await buttonOf(page, "Remove Pupil 1").click();
    await tableShows(page, "Pupil B/, Pupil C/");
    await buttonOf(page, "Undo").click();
    await tableShows(page, "Pupil A/, Pupil B/, Pupil C/");
    await buttonOf(page, "My books").click();
    await shelfOf(page, "Books").getByRole("button", { name: "Open" }).last().click();
    await tableShows(page, "Pupil A/, Pupil B/");
    await buttonOf(page, "Use the new list").click();
    await tableShows(page, "Pupil A/, Pupil B/, Pupil C/");
  }));

test("two tabs that change one book keep both", () =>
  visit(pageUrl(), async (page) => {
    await page.fill("#title", "Both");
    await firstPageShows(page, "Both");
    const other = await page.context().newPage();
    await other.goto(pageUrl());
    await firstPageShows(other, "Both");
    await page.fill("#title", "First");
    await firstPageShows(page, "First");
    await other.locator("#title").fill("Second");
    await other.getByText("changed in another tab").waitFor();
    await firstPageShows(other, "Second");
    for (const [tab, title] of /** @type {[Page, string][]} */ ([
      [page, "First"],
      [other, "Second"],
    ])) {
      await reload(tab);
      await firstPageShows(tab, title);
    }
    await buttonOf(page, "My books").click();
    await shelfShows(page, "Books", "First, Second (copy)");
  }));

test("Undo goes back over typing, other puzzles, a preset and an opened file, and Redo forward", () =>
  visit(pageUrl(), async (page) => {
    await previewSettled(page);
    const texts = [await page.inputValue("#yaml")];
    for (const step of [
      () => page.locator("#title").pressSequentially("New"),
      () => buttonOf(page, "Other puzzles").click(),
      () => startFrom(page, "Pictures"),
      () => openConfig(page, "count: 1\n"),
    ]) {
      await step();
      await eventually(async () => (await page.inputValue("#yaml")) !== texts.at(-1), true);
      await configShows(page, /seed: \d+/);
      await previewSettled(page);
      texts.push(await page.inputValue("#yaml"));
    }
    for (const text of texts.slice(0, -1).reverse()) {
      await buttonOf(page, "Undo").click();
      await eventually(() => page.inputValue("#yaml"), text);
    }
    for (const text of texts.slice(1)) {
      await page.keyboard.press("Control+Shift+z");
      await eventually(() => page.inputValue("#yaml"), text);
    }
  }));

test("unticking Cover keeps its settings and its picture", () =>
  visit(pageUrl(), async (page) => {
    await unfold(page, "Printing and cover");
    await page.check("#cover");
    await page.fill("#cover-blurb", "My words");
    await page.setInputFiles("#cover-image", picture("front.png", 1));
    await configShows(page, /front.png/);
    await page.uncheck("#cover");
    await configShows(page, /cover: false/);
    await reload(page);
    await unfold(page, "Printing and cover");
    await page.check("#cover");
    await page.locator(".downloads").getByText("Cover").waitFor();
    assert.match(run("pdftotext", await download(page, "Cover"), "-"), /My words/);
  }));

test("form edits wait for broken YAML, even past a reload, and the box marks its line", () =>
  visit(pageUrl(), async (page) => {
    await previewSettled(page);
    await unfold(page, "Config file (YAML)");
    await page.fill("#yaml", "count: 2\nsize: [4\n");
    await page.locator("#yaml-problems .error", { hasText: "Line 2" }).waitFor();
    assert.equal(await page.getAttribute("#yaml", "aria-invalid"), "true");
    await page.fill("#title", "Meanwhile");
    await page.getByText("Your changes in the form are kept").waitFor();
    await reload(page);
    await page.locator("#yaml-problems .error").waitFor();
    assert.equal(await page.inputValue("#title"), "Meanwhile");
    await page.fill("#yaml", "count: 2\nsize: 4");
    await firstPageShows(page, "Meanwhile");
    await page.keyboard.type("\nlayout: 1");
    await page.click("#count");
    await configShows(page, /^count: 2\nsize: 4\nlayout: 1\n(?=[^]*title: Meanwhile)(?=[^]*seed)/);
  }));

test(
  "edits wait for a server that is down, and its forgotten files are sent again",
  { skip: Boolean(appFolder) },
  () =>
    visit(pageUrl(), async (page) => {
      await previewSettled(page);
      await page.route("**/api/files", (route) => route.fulfill({ body: '{"result":"forgotten"}\n' }), {
        times: 1,
      });
      await page.setInputFiles("#logo", picture("logo.png", 1));
      await firstPageShows(page, "<image");
      await page.route("**/api/*", (route) => route.abort());
      await page.fill("#title", "Meanwhile");
      await page.getByText("does not answer").waitFor();
      await page.fill("#count", "5");
      await page.unroute("**/api/*");
      await tallyShows(page, "5 puzzles");
      await firstPageShows(page, "Meanwhile");
    }),
);

test("a file that holds no design changes nothing", () =>
  visit(pageUrl(), async (page) => {
    await page.fill("#title", "Kept");
    await firstPageShows(page, "Kept");
    for (const file of [
      fileOf("long.yaml", "#".repeat(2 ** 21)),
      fileOf("broken.zip", "PK"),
      fileOf("book.pdf", "%PDF-"),
    ]) {
      await page.getByLabel("Open…").setInputFiles(file);
      await page.locator(".findings .error", { hasText: file.name }).waitFor();
    }
    assert.match(await page.locator(".findings .error").innerText(), /^book\.pdf/);
    assert.equal(await page.inputValue("#title"), "Kept");
  }));

test("a button acts on what was typed, in a browser that leaves the focus in the text", () =>
  visit(pageUrl(), async (page) => {
    await startFrom(page, "Class set");
    await page.fill("#title", "Taken back");
    await buttonOf(page, "Undo").dispatchEvent("click");
    await eventually(() => page.inputValue("#title"), "");
    await page.fill("#pupils", "Pupil A");
    await buttonOf(page, "Other puzzles").dispatchEvent("click");
    await firstPageShows(page, "Pupil A");
  }));

test("names that are still being typed outlast a reload, and the focus stays with their table", () =>
  visit(pageUrl(), async (page) => {
    await startFrom(page, "Class set");
    await page.fill("#pupils", "Pupil A\nPupil B");
    await stored(page);
    const other = await page.context().newPage();
    await other.goto(pageUrl());
    await eventually(() => other.inputValue("#pupils"), "Pupil A\nPupil B");
    await other.close();
    await reload(page);
    await eventually(() => page.inputValue("#pupils"), "Pupil A\nPupil B");
    await buttonOf(page, "Use these names").press("Enter");
    await tableShows(page, "Pupil A/, Pupil B/");
    assert.equal(await fieldOf(page, "pupils").locator(":focus").count(), 1);
    await buttonOf(page, "Undo").click();
    await eventually(() => page.inputValue("#pupils"), "Pupil A\nPupil B");
  }));
