// A term, sums and a mixed class, from the form to the sheets.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  configShows,
  download,
  fieldOf,
  fileOf,
  previewSettled,
  read,
  reload,
  startFrom,
  tallyShows,
  typeClass,
  unfold,
} from "./designing.js";
import { pageUrl, run, visit } from "./support.js";

/** @type {(pdf: string, page: number) => string} */
const textOf = (pdf, page) => run("pdftotext", "-f", String(page), "-l", String(page), pdf, "-");

test("a term has its number of weeks, and each pupil their size and language, after a reload too", () =>
  visit(pageUrl(), async (page) => {
    await startFrom(page, "Term");
    await page.locator(".essentials #weeks").fill("3");
    await typeClass(page, "Sam\nOla");
    await tallyShows(page, "6 pages");
    await page.getByLabel("Also a size and a language for each").check();
    await page.getByLabel("Size for Pupil 2").selectOption("4");
    await page.getByLabel("Language of Pupil 2").selectOption("pl");
    await reload(page);
    await previewSettled(page);
    assert.equal(await page.getByLabel("Language of Pupil 2").inputValue(), "pl");
    const sheets = await download(page, "Download PDF");
    assert.match(textOf(sheets, 5), /Week 3[^]*Sam[^]*from 1 to 6/);
    assert.match(textOf(sheets, 6), /Tydzień 3[^]*Ola[^]*od 1 do 4/);
  }));

test("the kinds of sum and the lines of a sheet are chosen by pressing", () =>
  visit(pageUrl(), async (page) => {
    await startFrom(page, "Times tables");
    await fieldOf(page, "questions").getByText("Multiply").click();
    await unfold(page, "Classroom");
    await fieldOf(page, "fields").getByText("Name").click();
    await configShows(page, /fields:\W+name/);
    const text = textOf(await download(page, "Download PDF"), 1);
    assert.match(text, /\d÷\d/);
    assert.doesNotMatch(text, /^\d×\d$|Date/m);
  }));

test("a language can be added from the English texts that the page saves", () =>
  visit(pageUrl(), async (page) => {
    await startFrom(page, "Class set");
    await page.selectOption("#language", { label: "Own file…" });
    const swedish = read(await download(page, "Save the English texts")).replace(
      '"Sheet {number}"',
      '"Blad {number}"',
    );
    await fieldOf(page, "language").locator("[type=file]").setInputFiles(fileOf("sv.yaml", swedish));
    await configShows(page, /language: sv.yaml/);
    assert.match(textOf(await download(page, "Download PDF"), 2), /Blad 2/);
  }));

test("the page counts in Polish and Arabic", async () => {
  for (const [locale, tally] of [
    ["pl", "48 zadań"],
    ["ar", "٤٨ لغزًا"],
  ])
    await visit(pageUrl(), (page) => tallyShows(page, tally), { locale });
});
