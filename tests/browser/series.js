// Series, papers, dates, separate files and pictures, from the form to the files.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  configShows,
  download,
  fieldOf,
  openConfig,
  previewSettled,
  read,
  reload,
  startFrom,
  tallyShows,
  unfold,
} from "./designing.js";
import { buttonOf, folder, pageUrl, run, visit } from "./support.js";

/** @param {string} zip */
const namesIn = (zip) => run("unzip", "-Z1", zip).trim().split("\n").sort();

test("a series on two papers comes in one zip, and the command line makes the same", () =>
  visit(pageUrl(), async (page) => {
    await openConfig(page, "title: Run\nsize: 4\ncount: 2\npaper: a4\nseed: 1\n");
    await tallyShows(page, "2 puzzles");
    await unfold(page, "Series and dates");
    await page.fill("#volumes", "2");
    await page.selectOption("#first_number", "continue");
    await page.getByLabel("Also on other paper…").selectOption("letter");
    await tallyShows(page, "The first of 2 volumes");
    await page.getByRole("group", { name: "Part to show" }).getByText("Letter").click();
    await reload(page);
    await tallyShows(page, "The first of 2 volumes");
    await previewSettled(page);

    const zip = await download(page, "Download all");
    const own = (/** @type {number} */ volume) =>
      [".a4.pdf", ".letter.pdf", ".puzzles.jsonl"].map((suffix) => `run-${volume}${suffix}`);
    assert.deepEqual(namesIn(zip), ["design/run.yaml", ...own(1), ...own(2)]);
    run("unzip", "-o", zip, "-d", "series");
    run("gridpress", "build", "series/design/run.yaml");
    assert.match(read("series/run-2.puzzles.jsonl"), /"number":3,/);
    assert.equal(read("run-2.puzzles.jsonl"), read("series/run-2.puzzles.jsonl"));
  }));

test("dates bring their count and levels, and a wrong one is named at its field", () =>
  visit(pageUrl(), async (page) => {
    await previewSettled(page);
    await unfold(page, "Series and dates");
    await page.getByLabel("Dated puzzles").check();
    await page.getByLabel("First day").fill("2028-02-01");
    await page.getByLabel("Last day").fill("2028-02-29");
    await page.getByLabel("A level for each day of the week").check();
    await page.getByLabel("Tuesday").selectOption("beginner");
    await configShows(page, /beginner/);
    await tallyShows(page, "29 puzzles");
    await previewSettled(page);
    assert.deepEqual(await page.locator(".findings :is(.error, .warning)").allTextContents(), []);
    assert.match(
      read(await download(page, "Puzzle list")),
      /^.*"difficulty":"beginner".*"date":"2028-02-01"/,
    );

    await page.getByLabel("Last day").fill("2028-01-01");
    await fieldOf(page, "dates").getByText("which is before").waitFor();
  }));

test("the newsletter is a file a week, each with the answer of the week before", () =>
  visit(pageUrl(), async (page) => {
    await previewSettled(page);
    await startFrom(page, "Newsletter");
    await tallyShows(page, "12 puzzles");
    await previewSettled(page);
    const zip = await download(page, "Download all");
    const weeks = namesIn(zip).filter((name) => /page-\d\d-\d{4}-/.test(name));
    assert.equal(weeks.length, 12);
    run("unzip", "-o", zip, "-d", "weekly");
    assert.match(run("pdftotext", `weekly/${weeks[1]}`, "-"), /January 8, .*Solution for Jan 1\b/s);
  }));

test("Export saves what the command writes, and Copy image copies one of them", () =>
  visit(
    pageUrl(),
    async (page) => {
      await openConfig(page, "title: Few\nsize: 4\ncount: 2\nlayout: 2\nfront: []\nseed: 1\n");
      await tallyShows(page, "2 puzzles");
      await previewSettled(page);
      await buttonOf(page, "Export…").click();
      const arrival = page.waitForEvent("download");
      await page.getByRole("dialog").getByRole("button", { name: "Download" }).click();
      await (await arrival).saveAs(`${folder}/few.zip`);
      run("unzip", "-oj", "few.zip", "-d", "few");
      run("gridpress", "export", await download(page, "Config"), "-o", "few-again");
      assert.equal(read("few/index.csv"), read("few-again/index.csv"));

      await buttonOf(page, "Copy image: 2").click();
      await page.getByText("Copied.").waitFor();
      const pixelsOf = (/** @type {string} */ source) =>
        page.evaluate(async (base64) => {
          const png = base64
            ? new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))])
            : await (await navigator.clipboard.read())[0].getType("image/png");
          const image = await createImageBitmap(png);
          const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
          context?.drawImage(image, 0, 0);
          const pixels = context?.getImageData(0, 0, image.width, image.height).data ?? [];
          return [...pixels].reduce((hash, byte) => (hash * 31 + byte) | 0, image.width);
        }, source);
      const copied = await pixelsOf("");
      assert.equal(copied, await pixelsOf(run("base64", "-w0", "few/002-puzzle.png")));
      assert.notEqual(copied, await pixelsOf(run("base64", "-w0", "few/001-puzzle.png")));
    },
    { permissions: ["clipboard-read", "clipboard-write"] },
  ));
