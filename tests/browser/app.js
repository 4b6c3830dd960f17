// What only the one-file app has to show: the native results, and a way on from each failure of its own.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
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
  tallyShows,
} from "./designing.js";
import { address, appFolder, chromiumOptions, eventually, folder, pageUrl, run, visit } from "./support.js";
/** @import { Page } from "playwright-core" */

const inProject = (/** @type {string} */ name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));

const pixelsOf = (/** @type {string} */ pdf) =>
  createHash("sha256")
    .update(execFileSync("pdftoppm", ["-r", "20", "-gray", pdf], { cwd: folder, maxBuffer: Infinity }))
    .digest("hex");

/**
 * @param {Page} page
 * @param {string} config
 * @param {string[]} others The files that it names.
 */
async function expectNativeBook(page, config, others = []) {
  run("gridpress", "build", config, "-o", "native.pdf");
  await previewSettled(page);
  await page.getByLabel("Open…").setInputFiles([...others, config]);
  await eventually(() => page.inputValue("#yaml"), fs.readFileSync(config, "utf8"));
  assert.equal(read(await download(page, "Puzzle list")), read("native.puzzles.jsonl"), config);
  assert.equal(pixelsOf(await download(page, "Download PDF")), pixelsOf("native.pdf"), config);
}

test("the file is at most 12 MB", () => {
  assert.ok(fs.statSync(path.join(appFolder ?? "", "gridpress.html")).size <= 12_000_000);
});

test("the seed signature is the native one", async () => {
  const reply = await fetch(`${address}api/signature`, { method: "POST", body: "{}" });
  const { result } = JSON.parse((await reply.text()).trim().split("\n").at(-1) ?? "");
  assert.match(result, /^version \d+: [0-9a-f]{16} [0-9a-f]{16}$/);
  await visit(pageUrl("about"), async (page) => {
    await page.getByText("Seed signature").click();
    assert.equal(await page.textContent("#signature code"), result);
  });
});

test("every config in config/ gives the native puzzle list and pixels, with the network off", () =>
  visit(
    pageUrl(),
    async (page) => {
      const names = fs.readdirSync(inProject("config")).filter((name) => name.endsWith(".yaml"));
      assert.ok(names.length > 10);
      for (const name of names) await expectNativeBook(page, inProject(`config/${name}`));
    },
    { offline: true },
  ));

test("each way to hunt for a rare technique gives the native puzzles", () =>
  visit(pageUrl(), async (page) => {
    const techniques = [
      "hidden-quad",
      "aligned-pair-exclusion",
      "x-cycle",
      "aligned-triple-exclusion",
      "trial",
    ];
    const sections = techniques.map((each) => `  - {require: ${each}, count: 1}\n`);
    const config = path.join(folder, "rare.yaml");
    fs.writeFileSync(config, `seed: 1\nfront: []\nsections:\n${sections.join("")}`);
    await expectNativeBook(page, config);
  }));

test("uploads of every sort give the native book", () =>
  visit(pageUrl(), async (page) => {
    const files = {
      template: "released/own/template.yaml",
      language: "released/own/language.yaml",
      exclude: "released/lists/classic.puzzles.jsonl",
      logo: "released/logo.png",
    };
    const named = Object.entries(files).map(
      ([key, file]) => `${key}: ${inProject(`tests/fixtures/${file}`)}\n`,
    );
    fs.writeFileSync(
      path.join(folder, "class.csv"),
      "Name;Level\r\nZo\xeb \x8aimek;easy\r\nB;hard\r\n",
      "latin1",
    );
    fs.writeFileSync(
      path.join(folder, "own.yaml"),
      `seed: 1\ncount: 2\npupils: class.csv\nplay_url: https://example.org/\n${named.join("")}`,
    );
    const others = [
      path.join(folder, "class.csv"),
      ...Object.values(files).map((file) => inProject(`tests/fixtures/${file}`)),
    ];
    await expectNativeBook(page, path.join(folder, "own.yaml"), others);
    assert.match(read("native.puzzles.jsonl"), /Zoë Šimek/);
  }));

test("a JPEG, an own font and a cover image give the native book and cover", () =>
  visit(pageUrl(), async (page) => {
    const files = ["tests/fixtures/images/red-cmyk.jpg", "fonts/Vazirmatn-Regular.ttf"].map(inProject);
    const config = path.join(folder, "art.yaml");
    const [image, font] = files;
    fs.writeFileSync(config, `seed: 1\ncount: 2\nlogo: ${image}\nfonts: ${font}\ncover: {image: ${image}}\n`);
    await expectNativeBook(page, config, files);
    assert.equal(pixelsOf(await download(page, "Cover")), pixelsOf("native.cover.pdf"));
  }));

test("a damaged image gets the program's message beside its field", () =>
  visit(pageUrl(), async (page) => {
    await previewSettled(page);
    for (const name of ["red-and-clear.png", "red-cmyk.jpg"]) {
      const bytes = fs.readFileSync(inProject(`tests/fixtures/images/${name}`)).subarray(0, 45);
      fs.writeFileSync(path.join(folder, name), bytes);
      await page.setInputFiles("#logo", fileOf(name, bytes));
      const shown = await page.locator("#logo-problems .error", { hasText: name }).innerText();
      const cause = shown.slice(`${name}: `.length).split(".")[0].toLowerCase();
      assert.match(cause, /damaged/);
      assert.throws(
        () => run("gridpress", "build", "--count", "1", "--logo", name),
        (error) => String(error).toLowerCase().includes(cause),
      );
    }
  }));

test("without WebAssembly the page says so, and the design is there when it is back", () =>
  visit(pageUrl(), async (page) => {
    await page.fill("#title", "Kept");
    await firstPageShows(page, "Kept");
    const without = await page.context().newPage();
    await without.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
    await without.goto(pageUrl());
    await without.getByText("WebAssembly is turned off").waitFor();
    await page.reload();
    await firstPageShows(page, "Kept");
  }));

test("an engine that runs out of memory says so and starts again, with the design and its files", async () => {
  const browser = await chromium.launch(chromiumOptions("--js-flags=--wasm-max-mem-pages=640"));
  const design = async (/** @type {Page} */ page) => {
    await openConfig(page, "title: Kept\ndifficulty: easy\ncount: 2\n");
    await tallyShows(page, "2 puzzles");
    await page.setInputFiles("#logo", inProject("tests/fixtures/released/logo.png"));
    await page.fill("#count", "90000");
    await page.locator(".findings .error", { hasText: "Out of memory" }).waitFor();
    await page.fill("#count", "3");
    await tallyShows(page, "3 puzzles");
    await firstPageShows(page, "Kept");
    await firstPageShows(page, "<image");
  };
  await visit(pageUrl(), design, { browser }).finally(() => browser.close());
});
