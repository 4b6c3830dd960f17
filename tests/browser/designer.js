import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import {
  download,
  fileOf,
  firstPageShows,
  openConfig,
  previewSettled,
  read,
  tableShows,
  tallyShows,
} from "./designing.js";
import {
  appFolder,
  blockStorage,
  buttonOf,
  chromiumOptions,
  eventually,
  folder,
  pageUrl,
  run,
  visit,
} from "./support.js";
/** @import { Page } from "playwright-core" */

test("the form leads to a PDF, and the saved config gives the same puzzles on the command line", () =>
  visit(pageUrl(), async (page) => {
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
  visit(pageUrl(), async (page) => {
    await previewSettled(page);
    const names = await page.locator(".presets strong").allTextContents();
    const paperback = names.filter((name) => /paperback/i.test(name));
    const others = names.filter((name) => !paperback.includes(name));
    for (const name of [...others.slice(1), others[0], ...paperback]) {
      const before = await page.textContent(".tally");
      await page.locator(".presets button", { hasText: name }).click();
      await eventually(async () => (await page.textContent(".tally")) !== before, true);
      await previewSettled(page);
      assert.deepEqual(await page.locator(".findings :is(.error, .warning)").allTextContents(), [], name);
    }
    assert.match(run("pdfinfo", await download(page, "Cover")), /Pages: +1\n/);
  }));

test("the form gets the Korean font once it has Korean to show, and no sooner", async () => {
  for (const yaml of ["language: ko", "title: 스도쿠"]) {
    await visit(pageUrl(), async (page) => {
      const hasFont = () =>
        page.evaluate(() => [...document.fonts].some(({ family }) => family === "Pretendard"));
      await previewSettled(page);
      assert.equal(await hasFont(), false);
      await openConfig(page, `count: 1\n${yaml}\n`);
      await eventually(hasFont, true);
    });
  }
});

test("problems and printers' findings show beside their field", () =>
  visit(pageUrl(), async (page) => {
    await page.fill("#count", "lots");
    await page.locator("#count-problems .error", { hasText: "lots" }).waitFor();
    assert.equal(await page.getAttribute("#count", "aria-invalid"), "true");
    await page.fill("#count", "3");
    await page.getByText("Printing and cover").click();
    await page.selectOption("#printer", "kdp");
    await page.locator("#count-problems .error", { hasText: "pages" }).waitFor();
    await page.getByText("Config file (YAML)").click();
    await page.fill("#yaml", "sections:\n  - count: 1\n  - variant: windoku\n    size: 6\nlayout: many\n");
    await page.locator("#sections-1-size-problems .error").waitFor();
    await page.locator(".findings .error", { hasText: "Section 2" }).waitFor();
    await page.locator("#layout-problems .error", { hasText: "many" }).waitFor();
  }));

test("a pasted class list gives a sheet each and a key", () =>
  visit(
    pageUrl(),
    async (page) => {
      await page.getByText("Class set").click();
      await eventually(() => page.inputValue("#pupils-number"), "24");
      const list = "Name\tLevel\nPupil Ä\teasy\nPupil B\tmedium\n";
      await page.click("#pupils");
      await page.evaluate((text) => navigator.clipboard.writeText(text), list);
      await page.keyboard.press("Control+v");
      await firstPageShows(page, "Pupil Ä");
      await tallyShows(page, "2 pages");
      await page.reload();
      await tableShows(page, "Pupil Ä/easy, Pupil B/medium");
      assert.match(run("pdftotext", await download(page, "Answer key"), "-"), /Pupil Ä[^]*Pupil B/);
    },
    { permissions: ["clipboard-read", "clipboard-write"] },
  ));

test("Download all gives one zip, with every file and a design that makes the same book", () =>
  visit(pageUrl(), async (page) => {
    await openConfig(
      page,
      "size: 4\ncount: 3\npupils: a.csv\nsolutions: separate\nplay: true\noutput: 'Ré: 1.pdf'\n",
    );
    await page.locator("#pupils-problems .error").waitFor();
    await page
      .getByLabel("Add files…")
      .setInputFiles([fileOf("a.csv", "Pupil A\n"), fileOf("old.csv", "Pupil B\n")]);
    await tallyShows(page, "3 puzzles");
    const zip = await download(page, "Download all");
    run("unzip", "-o", zip, "-d", "all");
    const inFolder = (/** @type {string} */ name) => fs.readdirSync(path.join(folder, name)).sort();
    const made = [".html", ".pdf", ".puzzles.jsonl", ".solutions.pdf"].map((suffix) => `Ré- 1${suffix}`);
    assert.deepEqual(inFolder("all"), [...made, "design"]);
    assert.deepEqual(inFolder("all/design"), ["Ré- 1.yaml", "a.csv"]);
    run("gridpress", "build", "all/design/Ré- 1.yaml", "-o", "again.pdf");
    assert.equal(read("again.puzzles.jsonl"), read("all/Ré- 1.puzzles.jsonl"));
    assert.equal(run("pdftotext", "again.pdf", "-"), run("pdftotext", "all/Ré- 1.pdf", "-"));
    await visit(pageUrl(), async (elsewhere) => {
      await elsewhere.getByLabel("Open…").setInputFiles(path.join(folder, zip));
      await tableShows(elsewhere, "Pupil A/");
      assert.equal(read(await download(elsewhere, "Puzzle list")), read("again.puzzles.jsonl"));
    });
  }));

test("Print gives the browser's viewer the part in view, as a PDF that asks to be printed", async (context) => {
  // The shared browser has no viewer.
  const browser = await chromium.launch(chromiumOptions());
  context.after(() => browser.close());
  const printKey = async (/** @type {Page} */ page) => {
    await openConfig(page, "size: 4\ncount: 3\nsolutions: separate\n");
    await page.getByRole("group", { name: "Part to show" }).getByText("Answer key").click();
    await page.locator('.preview-bar [aria-pressed="true"]', { hasText: "Answer key" }).waitFor();
    // The print dialog is out of a test's reach, and crashes headless Chromium. This saves the file instead.
    await page.evaluate(() =>
      new MutationObserver(() => {
        const frame = document.querySelector("iframe");
        frame?.remove();
        if (frame)
          Object.assign(document.createElement("a"), { href: frame.src, download: "printed.pdf" }).click();
      }).observe(document.body, { childList: true }),
    );
    const arrival = page.waitForEvent("download");
    await buttonOf(page, "Print").click();
    await (await arrival).saveAs(path.join(folder, "printed.pdf"));
    const key = await download(page, "Answer key");
    assert.equal(run("pdftotext", "printed.pdf", "-"), run("pdftotext", key, "-"));
    assert.match(read("printed.pdf"), /OpenAction<<\/S\/Named\/N\/Print>>/);
    assert.doesNotMatch(read(key), /OpenAction/);
  };
  await visit(pageUrl(), printKey, { browser });
});

test("blocked storage is named, and the design still downloads and is not left without a question", () =>
  visit(
    pageUrl(),
    async (page) => {
      await page.getByRole("alert").getByText("storage is blocked or full").waitFor();
      await page.click("#title");
      await page.fill("#title", "Unsaved");
      await firstPageShows(page, "Unsaved");
      assert.match(read(await download(page, "Config")), /title: Unsaved/);
      for (let tries = 0; tries < 2; tries++) {
        await Promise.all([
          page.waitForEvent("dialog").then((question) => question.dismiss()),
          page.getByRole("link", { name: "Play" }).click({ noWaitAfter: true }),
        ]);
        assert.equal(await page.inputValue("#title"), "Unsaved");
      }
    },
    { prepare: blockStorage },
  ));

test("full storage is named, and the design still gets its file", () =>
  visit(
    pageUrl(),
    async (page) => {
      await previewSettled(page);
      await page.setInputFiles(
        "#logo",
        fileURLToPath(new URL("../fixtures/released/logo.png", import.meta.url)),
      );
      await page.getByRole("alert").getByText("storage is blocked or full").waitFor();
      await firstPageShows(page, "<image");
    },
    {
      prepare: (page) =>
        page.addInitScript(() => {
          const { put } = IDBObjectStore.prototype;
          // A write over the quota is accepted, and its transaction then aborted.
          IDBObjectStore.prototype.put = function (/** @type {any} */ value, /** @type {string} */ key) {
            const request = put.call(this, value, key);
            if (value.blob) this.transaction.abort();
            return request;
          };
        }),
    },
  ));

test("an opened design shows its own class, and never the one before", () =>
  visit(pageUrl(), async (page) => {
    const config = fileOf("b.yaml", "template: worksheet\nsize: 4\npupils: class-list.csv\n");
    const listOf = (/** @type {string} */ name) => `name,level\n${name},easy\n`;
    await previewSettled(page);
    for (const name of ["Pupil A", "Pupil B"]) {
      await page.getByLabel("Open…").setInputFiles([config, fileOf("class-list.csv", listOf(name))]);
      await firstPageShows(page, name);
      await tableShows(page, `${name}/easy`);
    }
    await page.getByLabel("Open…").setInputFiles(config);
    await page.locator("#pupils-problems .error", { hasText: "class-list.csv" }).waitFor();
  }));

test("the About page has the licences of the fonts, and of the libraries that are built in", () =>
  visit(pageUrl(), async (page) => {
    await page.getByRole("link", { name: "About" }).click();
    await page.getByText("Pretendard", { exact: true }).click();
    await page.locator("details[open]").getByText("SIL OPEN FONT LICENSE").waitFor();
    assert.equal(await page.locator("summary", { hasText: "libharu" }).count(), appFolder ? 1 : 0);
  }));

test("an opened config loses nothing, and its files come as uploads", () =>
  visit(pageUrl(), async (page) => {
    const yaml = `# Mine\nseed: 5\ntitle: Old  # for now\nsize: 4\nfront:\n  - title\n  - title: Hello\n    text: |\n      Own words.\nsections:\n  - {difficulty: easy, count: 2}\n  - source: own.txt\n`;
    await page.getByLabel("Open…").setInputFiles(fileOf("mine.yaml", yaml));
    await page.locator("#sections-1-source-problems .error", { hasText: "own.txt" }).waitFor();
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
    await page.reload();
    await firstPageShows(page, "<image");
    await tallyShows(page, "5 puzzles");
  }));

test("a long build shows its progress and can be cancelled", () =>
  visit(pageUrl(), async (page) => {
    await previewSettled(page);
    await buttonOf(page, "Extreme").click();
    await page.fill("#count", "90000");
    await page.locator(".busy", { hasText: /\d+\/90000/ }).waitFor();
    await page.fill("#title", "Typed meanwhile");
    await eventually(async () => (await page.inputValue("#yaml")).includes("Typed meanwhile"), true);
    await buttonOf(page, "Cancel").click();
    await tallyShows(page, "Cancelled");
    await page.fill("#count", "4");
    await tallyShows(page, "4 puzzles");
  }));

test("every control has a name, and the keyboard alone reaches the form", () =>
  visit(pageUrl(), async (page) => {
    await previewSettled(page);
    await page.$$eval("details", (folds) => folds.forEach((fold) => (fold.open = true)));
    assert.doesNotMatch(
      await page.locator("body").ariaSnapshot(),
      /- (button|textbox|combobox|checkbox|link)(?! ")/,
    );
    for (let tabs = 0; tabs < 30 && (await page.locator("#title:focus").count()) === 0; tabs++) {
      await page.keyboard.press("Tab");
    }
    await page.keyboard.type("Keys");
    await page.keyboard.press("Tab");
    await page.keyboard.press("ArrowDown");
    await eventually(async () => /title: Keys\n[^]*size: 10\n/.test(await page.inputValue("#yaml")), true);
  }));
