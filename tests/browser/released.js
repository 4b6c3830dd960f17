// What the first release saved in a browser still opens, and its routes still answer with their fields.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { previewSettled, tableShows } from "./designing.js";
import { address, buildBook, buttonOf, eventually, lineOf, pageUrl, visit } from "./support.js";
/** @import { Page } from "playwright-core" */

const fixture = (/** @type {string} */ name) =>
  fileURLToPath(new URL(`../fixtures/released/${name}`, import.meta.url));
const readJson = (/** @type {string} */ name) => JSON.parse(fs.readFileSync(fixture(name), "utf8"));

/**
 * Opens a page on a saved store. `check` is told what the release showed when it saved that.
 * @param {string} name
 * @param {string} url
 * @param {(page: Page, shown: any) => Promise<unknown>} check
 */
function reopen(name, url, check, { stopsClock = false } = {}) {
  const { storage, shown } = readJson(`browser/${name}.json`);
  const prepare = async (/** @type {Page} */ page) => {
    await page.addInitScript((saved) => Object.assign(localStorage, saved), storage);
    if (stopsClock) {
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(3_600_000);
    }
  };
  return visit(url, (page) => check(page, shown), { prepare });
}

/** @param {Page} page */
async function notesByCell(page) {
  const notes = await page.$$eval(".board .cell", (cells) =>
    cells.map((cell) => [
      cell.getAttribute("data-cell"),
      [...cell.querySelectorAll(".note")].map((note) => note.textContent).join(""),
    ]),
  );
  return Object.fromEntries(notes.filter(([, digits]) => digits));
}

/** @type {(page: Page, shown: any) => Promise<void>} */
async function showsGame(page, { digitsAfterUndo, ...shown }) {
  const game = {
    digits: await lineOf(page),
    notes: await notesByCell(page),
    time: await page.textContent("#time"),
    mistakes: await page.textContent("#mistakes"),
  };
  assert.deepEqual(game, shown);
  await page.keyboard.press("Control+z");
  assert.equal(await lineOf(page), digitsAfterUndo);
}

test("a book's saved game opens at its puzzle, with digits, notes, clock, mistakes and history", () => {
  const book = buildBook("released", `source: ${JSON.stringify(fixture("lists/jigsaw.puzzles.jsonl"))}`);
  return reopen("book-game", book.url, showsGame, { stopsClock: true });
});

test("the served player's saved killer opens whole, in the language that was chosen", () =>
  reopen(
    "served-game",
    pageUrl("play"),
    async (page, shown) => {
      await showsGame(page, shown);
      await buttonOf(page, "Nieuw spel").waitFor();
    },
    { stopsClock: true },
  ));

test("the helper's saved position opens with its digits and sums", () =>
  reopen("helper", pageUrl("helper"), async (page, { digits, sums }) => {
    assert.equal(await lineOf(page, "#puzzle"), digits);
    const drawn = await page.locator("#puzzle text:not(.digit, .note)").allTextContents();
    assert.deepEqual(drawn.sort(), sums.sort());
  }));

test("a saved draft fills the form and the preview, and counts as the user's own work", () =>
  reopen("draft", pageUrl(), async (page, fields) => {
    await previewSettled(page);
    for (const [id, value] of Object.entries(fields))
      await eventually(() => page.inputValue(`#${id}`), value);
    await page.locator(".tally", { hasText: `${fields.count} puzzles` }).waitFor();
    await page.locator(".presets button").first().click();
    await buttonOf(page, "My books").click();
    assert.equal(
      await page.getByRole("region", { name: "Books" }).getByLabel("Name").inputValue(),
      fields.title,
    );
  }));

test("a draft's files are carried over with it", () =>
  visit(pageUrl("about"), async (page) => {
    await page.evaluate(async () => {
      const draft = { format: 1, yaml: "size: 4\ncount: 1\npupils: a.csv\n", stamp: "s", touched: true };
      localStorage.setItem("gridpress:draft", JSON.stringify(draft));
      const opening = indexedDB.open("gridpress", 1);
      const files = new Map([["a.csv", new Blob(["Pupil A"])]]);
      opening.onupgradeneeded = () =>
        opening.result.createObjectStore("values").put({ format: 1, stamp: "s", files }, "attachments");
      await new Promise((resolve) => (opening.onsuccess = resolve));
    });
    await page.getByRole("link", { name: "Design" }).click();
    await page.locator(".presets").waitFor();
    await tableShows(page, "Pupil A/");
    await page.reload();
    await tableShows(page, "Pupil A/");
  }));

test("the pages are at the addresses that they had", async () => {
  const titles = { "designer/designer": "Design", "player/play": "Play", "helper/helper": "Helper" };
  for (const [file, title] of Object.entries(titles))
    await visit(`${address}${file}.html`, (page) => eventually(() => page.title(), `${title} · gridpress`));
});

/**
 * The last line of a reply; those before it tell of progress.
 * @param {string} path
 * @param {string} body
 */
async function post(path, body) {
  const reply = await fetch(new URL(path, address), { method: "POST", body });
  assert.equal(reply.status, 200, path);
  return JSON.parse((await reply.text()).trim().split("\n").at(-1) ?? "");
}

/**
 * "/path/to/leaf type" for each leaf, with a star for any item of a list.
 * @param {unknown} value
 * @returns {string[]}
 */
function fieldsOf(value, path = "") {
  if (typeof value !== "object" || value === null)
    return [`${path} ${value === null ? "null" : typeof value}`];
  return Object.entries(value).flatMap(([key, item]) =>
    fieldsOf(item, `${path}/${Array.isArray(value) ? "*" : key}`),
  );
}

test("every route answers with the fields that it had", async () => {
  const { result: upload } = await post("/api/files", "title: A\n");
  assert.equal(await (await fetch(`${address}api/files?id=${upload}`)).text(), "title: A\n");
  for (const { path, request, fields } of readJson("interface/routes.json")) {
    const present = new Set(fieldsOf(await post(path, JSON.stringify(request).replace("UPLOAD", upload))));
    const gone = fields.filter((/** @type {string} */ field) => !present.has(field));
    assert.deepEqual(gone, [], `${path} has lost ${gone.join(", ")}`);
  }
});
