// Every key has a control, and the form says what the book will be.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import english from "../../src/browser/designer/words/en.js";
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
  tableShows,
  tallyShows,
  typeClass,
  unfold,
} from "./designing.js";
import { address, appFolder, buttonOf, eventually, pageUrl, run, visit } from "./support.js";
/** @import { Page } from "playwright-core" */

const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true };

const classList = (/** @type {string} */ name) =>
  fileURLToPath(new URL(`../fixtures/class-lists/${name}`, import.meta.url));

/** @type {(page: Page) => Promise<boolean>} */
const offersDownloads = async (page) =>
  (await page.locator('.downloads [aria-disabled="true"]').count()) === 0;

/** @param {string} list */
const idsIn = (list) =>
  list
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).id);

test("a workbook becomes a table, with its columns and warnings", () =>
  visit(pageUrl(), async (page) => {
    await startFrom(page, "Class set");
    await page.getByLabel("Class list file").setInputFiles(classList("classes.xlsx"));
    await tableShows(page, "Sam Test/easy, Zoë van der Proef/, 홍길동/hard, Lee Lee/");
    await page.locator("#pupils-problems .warning", { hasText: "1 hidden row" }).waitFor();
    const columns = page.getByRole("group", { name: "The names come from" });
    assert.deepEqual(await columns.locator('[aria-pressed="true"]').allTextContents(), [
      "Last name",
      "First name",
    ]);
    await columns.getByText("Last name").click();
    await tableShows(page, "Sam/easy, Zoë/, 길동/hard, Lee/");
    await page.getByLabel("Pupil 1", { exact: true }).fill('=Sam "S"');
    await firstPageShows(page, "=Sam &#34;S&#34;");
    await reload(page);
    await tableShows(page, '=Sam "S"/easy, Zoë/, 길동/hard, Lee/');
  }));

test("a list in doubt stops the downloads until its columns are chosen", () =>
  visit(pageUrl(), async (page) => {
    await startFrom(page, "Class set");
    await typeClass(page, "Pupil A");
    await firstPageShows(page, "Pupil A");
    await page.getByLabel("Class list file").setInputFiles(classList("no-header-gender.csv"));
    await page.locator("#pupils-problems .error", { hasText: "Choose the columns above" }).waitFor();
    assert.equal(await offersDownloads(page), false);
    await buttonOf(page, "Column 1: Sam").click();
    await tableShows(page, "Sam/, Alex/, Robin/");
    await buttonOf(page, "Column 2: Test").click();
    await firstPageShows(page, "Sam Test");
    assert.equal(await offersDownloads(page), true);
  }));

test("own pages are written, moved and removed", () =>
  visit(pageUrl(), async (page) => {
    await unfold(page, "Pages and answers");
    const front = fieldOf(page, "front");
    await front.getByRole("button", { name: "Remove Contents" }).click();
    await front.getByRole("button", { name: "Add", exact: true }).click();
    await page.keyboard.type("Welcome");
    await front.getByLabel("Text", { exact: true }).fill("Dear: reader #1");
    await front.getByRole("button", { name: "Move A page of my own up" }).click();
    await page.keyboard.press("Enter");
    await firstPageShows(page, "Welcome");
    assert.match(
      run("pdftotext", await download(page, "Download PDF"), "-"),
      /^Welcome\s+Dear: reader #1[^]*Rainy Days[^]*How to play/,
    );
  }));

test("artwork, a dedication, quotes, notes and a cover's style have controls", () =>
  visit(pageUrl(), async (page) => {
    await startFrom(page, "Pictures");
    for (const group of ["Pages and answers", "Author, logo and ISBN", "Printing and cover"])
      await unfold(page, group);
    await page.locator("#artwork").getByText("Winter").click();
    await page.selectOption("#artwork-title", { label: "Own picture…" });
    await page.setInputFiles("#artwork-title-own", picture("art.png", 1));
    await firstPageShows(page, "<image");
    await page.selectOption("#back", "dedication");
    await fieldOf(page, "back").getByRole("button", { name: "Add", exact: true }).click();
    await page.keyboard.type("For Gran");
    await page.fill("#quotes", "One, two\nThree");
    await page.locator("#notes").getByText("Code").click();
    await page.check("#cover");
    await page.locator("#cover-style").getByText("Playful").click();
    await configShows(page, /all: winter\n +title: art.png[^]*style: playful/);
    assert.match(
      run("pdftotext", await download(page, "Download PDF"), "-"),
      /\w{4}-\w{4}[^]*One, two[^]*Three[^]*For Gran/,
    );
  }));

test("earlier volumes add up, and Next volume repeats none of them", () =>
  visit(pageUrl(), async (page) => {
    await openConfig(page, "title: Tiny\nsize: 4\ndifficulty: easy\ncount: 3\nseed: 1\n");
    const printed = [];
    for (let volume = 0; volume < 2; volume++) {
      await previewSettled(page);
      const list = read(await download(page, "Puzzle list"));
      printed.push(...idsIn(list));
      await page.setInputFiles("#exclude", fileOf("sudoku.puzzles.jsonl", list));
      await eventually(() => fieldOf(page, "exclude").locator("li").count(), volume + 1);
    }
    for (const name of ["tiny", "tiny-2", "tiny-3"]) {
      assert.equal(await download(page, "Puzzle list"), `${name}.puzzles.jsonl`);
      printed.push(...idsIn(read(`${name}.puzzles.jsonl`)));
      await buttonOf(page, "Next volume").click();
      await configShows(page, new RegExp(`${name}.puzzles.jsonl`));
    }
    assert.equal(new Set(printed).size, 15);
    assert.equal(await fieldOf(page, "exclude").locator("li").count(), 5);
  }));

test("templates and covers are chosen from pictures, and papers from the printer's trims", () =>
  visit(pageUrl(), async (page) => {
    await page.locator("#template").scrollIntoViewIfNeeded();
    await eventually(() => page.locator("#template img").count(), 11);
    await page.locator("#template").getByText("Pocket").click();
    await unfold(page, "Printing and cover");
    assert.equal(await page.isVisible("#stock"), false);
    await page.selectOption("#printer", "kdp");
    await page.selectOption("#paper", { label: "5.25 × 8 in" });
    await page.selectOption("#stock", "groundwood");
    await page.locator("#cover-color").scrollIntoViewIfNeeded();
    await page.locator("#cover-color label:has(img)", { hasText: "Teal" }).click();
    await page.selectOption("#printer", "lulu");
    await configShows(page, /template: pocket\nprinter: lulu\npaper: 5.25x8in\ncover:\n +color: teal\n$/);
  }));

test("all of a puzzle file prints, and what a filter leaves out is counted", () =>
  visit(pageUrl(), async (page) => {
    const levels = run(
      "gridpress",
      "generate",
      "--difficulty",
      "beginner,easy,expert",
      "--count",
      "30",
      "--seed",
      "1",
    );
    await page.setInputFiles("#source", fileOf("own.txt", levels));
    await tallyShows(page, "30 puzzles");
    assert.equal(await page.locator('#difficulty [aria-pressed="true"]').count(), 0);
    assert.equal(await page.getAttribute("#count", "placeholder"), "All in the file");
    await buttonOf(page, "Easy").click();
    await tallyShows(page, "10 puzzles");
    await page.locator(".findings", { hasText: "20 of its 30 puzzles are left out" }).waitFor();
    await buttonOf(page, "Easy").click();
    await tallyShows(page, "30 puzzles");
  }));

test("an ISBN brings its page, a level is chosen by one click, and the count says what it counts", () =>
  visit(pageUrl(), async (page) => {
    await unfold(page, "Author, logo and ISBN");
    await page.fill("#isbn", "978-0-306-40615-7");
    await buttonOf(page, "Medium").click();
    await configShows(page, /difficulty: medium\n/);
    await page.getByLabel("Choose several").first().check();
    await buttonOf(page, "Beginner").click();
    await configShows(page, /difficulty: \[beginner, medium\]/);
    assert.match(
      run("pdftotext", "-f", "2", "-l", "2", await download(page, "Download PDF"), "-"),
      /978-0-306-40615-7/,
    );
    for (const [preset, label] of [
      ["Class set", "Puzzles per pupil"],
      ["Variety", "Puzzles per section"],
      ["Pictures", "Number of puzzles"],
    ]) {
      await startFrom(page, preset);
      assert.equal(await page.textContent("#count-label"), label);
    }
  }));

test("with an error nothing is offered and the figures look stale, until its cure is pressed", () =>
  visit(pageUrl(), async (page) => {
    await startFrom(page, "Paperback");
    await tallyShows(page, "180 puzzles");
    await page.fill("#count", "x");
    await page.locator(".figures.stale").waitFor();
    assert.equal(await offersDownloads(page), false);
    await page.fill("#count", "3");
    await page
      .locator("#count-problems")
      .getByRole("button", { name: /^Use “Number of puzzles: \d+”/ })
      .click();
    await eventually(() => offersDownloads(page), true);
    assert.equal(await page.locator(".findings .error, .stale").count(), 0);
  }));

test("a section's problem stands at its field, and comes into view on a phone", () =>
  visit(
    pageUrl(),
    async (page) => {
      await startFrom(page, "Variety");
      await page.selectOption("#size", "6");
      const finding = page.locator(".findings .error");
      await finding.waitFor();
      const box = await finding.boundingBox();
      assert.ok(box && box.y > 0 && box.y < PHONE.viewport.height - 40);
      await page.selectOption("#size", "9");
      await unfold(page, "Sections");
      await page.selectOption("#sections-1-size", "6");
      await page
        .locator("#sections-1-size-problems")
        .getByRole("button", { name: "Use “Size: 9 × 9”" })
        .click();
      await configShows(page, /variant: windoku\n +size: 9/);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    },
    PHONE,
  ));

test("cures speak of the form", () =>
  visit(pageUrl(), async (page) => {
    const sixteen = Array.from(
      { length: 256 },
      (_, i) => "0123456789ABCDEF"[((i % 16) + (Math.floor(i / 16) % 4) * 4 + Math.floor(i / 64)) % 16],
    );
    // No config is like the one before, or the wait for it would end too soon.
    for (const [yaml, text, cause] of [
      ["logo: absent.png", "", "absent.png"],
      ["cover: {color: tael}", "", "not a colour"],
      ["source: own.txt", sixteen.join(""), "blank or a symbol"],
      ["pupils: own.txt", "Name,Level\nTest,Sam,easy", "3 columns"],
      ["source: own.txt", ".2.4.4.221434321", "solution"],
      ["source: own.txt\nsize: 9", "1....2....3.2..4", "own.txt"],
    ]) {
      await page.getByLabel("Open…").setInputFiles([fileOf("a.yaml", yaml), fileOf("own.txt", text)]);
      await configShows(page, new RegExp(`^${yaml}\nseed`));
      await page.locator('.sheets[aria-busy="false"]').waitFor({ state: "attached" });
      await page.locator(".findings .error", { hasText: cause }).first().waitFor();
      assert.doesNotMatch(
        await page.locator(".findings").innerText(),
        /--|quotes|folder|gridpress \w+|config/,
        yaml,
      );
    }
  }));

test("every language has every text, and every key its label and help", async () => {
  const post = async (/** @type {string} */ job) =>
    JSON.parse(await (await fetch(`${address}api/${job}`, { method: "POST", body: "{}" })).text()).result;
  // Each language has plural forms of its own, and some of those spell the number out.
  const shapeOf = (/** @type {object} */ texts) =>
    Object.entries(texts)
      .filter(([key]) => !/\.(zero|one|two|few|many)$/.test(key))
      .map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]);
  for (const code of (await post("words")).languages) {
    const texts = (await import(`../../src/browser/designer/words/${code}.js`)).default;
    assert.deepEqual(shapeOf(texts), shapeOf(english), code);
    for (const key of Object.keys(english).filter((each) => each.endsWith(".one")))
      for (const count of [1, 2, 3, 5, 11, 100])
        assert.ok(key.replace(/one$/, new Intl.PluralRules(code).select(count)) in texts, `${code} ${key}`);
  }
  for (const { name } of await post("form")) assert.ok(`key.${name}` in english, name);
});

test("the page, its presets and the first paper follow the browser", async () => {
  for (const [locale, label, paper, direction] of [
    ["nl-NL", "Titel", "a4", "ltr"],
    ["es-MX", "Título", "letter", "ltr"],
    ["fa", "عنوان", "a4", "rtl"],
  ]) {
    const check = async (/** @type {Page} */ page) => {
      await configShows(page, new RegExp(`language: ${locale.slice(0, 2)}`));
      assert.equal(await page.textContent("#title-label"), label);
      assert.doesNotMatch(await page.inputValue("#title"), /Rainy/);
      assert.equal(await page.inputValue("#paper"), paper);
      assert.equal(await page.getAttribute("html", "dir"), direction);
    };
    await visit(pageUrl(), check, { locale });
  }
});

test("a large image reaches the preview once, and small", { skip: Boolean(appFolder) }, () =>
  visit(pageUrl(), async (page) => {
    await previewSettled(page);
    /** @type {string[]} */
    const sent = [];
    await page.route("**/api/preview", async (route) => {
      const response = await route.fetch();
      sent.push(...((await response.text()).match(/data:image[^"]*/g) ?? []));
      await route.fulfill({ response });
    });
    const photo = picture("photo.jpg", 1, 4000);
    await page.setInputFiles("#logo", photo);
    await firstPageShows(page, "data:image/jpeg");
    await page.fill("#title", "Again");
    await firstPageShows(page, "Again");
    await firstPageShows(page, "data:image/jpeg");
    assert.equal(sent.length, 1);
    assert.ok(sent[0].length < fs.statSync(photo).size / 10);
  }),
);

test("a problem in a class list names its row of the table", () =>
  visit(pageUrl(), async (page) => {
    await startFrom(page, "Class set");
    await typeClass(page, "Name,Level\nPupil A,easy\nPupil B,super\nPupil C,easy");
    await page.locator("#pupils-problems .error", { hasText: "Pupil 2: 'super'" }).waitFor();
    assert.doesNotMatch(await page.locator("#pupils-problems").innerText(), /\.csv/);
    await page.getByLabel("Pupil 1", { exact: true }).fill("");
    await page.getByLabel("Pupil 3", { exact: true }).fill("Total");
    await page.locator("#pupils-problems .problem", { hasText: "Pupil 3: Passed over" }).waitFor();
  }));

test("rows pasted into the table are refused if a level cannot be read", () =>
  visit(pageUrl(), async (page) => {
    await startFrom(page, "Class set");
    await typeClass(page, "Pupil A");
    await firstPageShows(page, "Pupil A");
    await previewSettled(page);
    await page.getByLabel("Pupil 2", { exact: true }).evaluate((input) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", "Name\tLevel\nPupil B\tsuper");
      input.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    });
    await page.locator("#pupils-problems .error", { hasText: "'super' is not a level" }).waitFor();
    await tableShows(page, "Pupil A/");
  }));

test("on a phone, a problem does not cover the field that is being typed in", () =>
  visit(
    pageUrl(),
    async (page) => {
      await previewSettled(page);
      await page.locator("#count").evaluate((field) => field.scrollIntoView({ block: "end" }));
      await page.fill("#count", "many");
      await page.locator(".findings .error").waitFor();
      const [field, findings] = await Promise.all(
        ["#count", ".findings"].map((each) => page.locator(each).boundingBox()),
      );
      assert.ok(field && findings && field.y + field.height < findings.y);
    },
    PHONE,
  ));

test("on a phone, the links and the menu share a row, and Redo is on the screen, in every language", async () => {
  for (const locale of ["ar", "de", "en", "es", "fa", "fr", "it", "ko", "nl", "pl", "pt", "tr"])
    await visit(
      pageUrl(),
      async (page) => {
        await previewSettled(page);
        const [links, menu, redo] = await Promise.all(
          [".top nav", ".top select", ".desk > :last-child"].map((each) => page.locator(each).boundingBox()),
        );
        assert.ok(links && menu && menu.y < links.y + links.height, locale);
        assert.ok(redo && redo.x >= 0 && redo.x + redo.width <= PHONE.viewport.width, locale);
      },
      { ...PHONE, locale },
    );
});
