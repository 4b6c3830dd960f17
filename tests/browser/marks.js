// The kinds of puzzle that have marks: in a book, in the helper and in the designer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { configShows, previewSettled } from "./designing.js";
import { generated, helperLine, paste } from "./playing.js";
import { buildBook, cellOf, eventually, pageUrl, visit } from "./support.js";

/** For each variant: what it draws, and what a screen reader says of it. */
const LOOKS = {
  calcudoku: { drawn: ".corner-label", said: /cage with \w+ \d+/ },
  futoshiki: { drawn: ".squares ~ .chevron", said: /r\dc\d is less than r\dc\d/ },
  "greater-than": { drawn: ".chevron .gap", said: /r\dc\d is less than r\dc\d/ },
  "odd-even": { drawn: ".grey .patch", said: /odd|even/ },
  consecutive: { drawn: ".bar", said: /r\dc\d and r\dc\d differ by 1/ },
  kropki: { drawn: ".dot", said: /differ by 1|twice the other/ },
  thermo: { drawn: ".grey .line", said: /thermometer rising along r\dc\d/ },
};

/** @typedef {{puzzle: string, solution: string, constraints: {cells: number[]}[]}} Marked */

/**
 * The smaller cell of a sign, which is blank. The highest digit there breaks the sign.
 * @param {Marked} record
 */
function openSign({ puzzle, constraints }) {
  const sign = constraints.find(({ cells }) => puzzle[cells[0]] === ".");
  assert.ok(sign);
  return sign.cells;
}

for (const [variant, { drawn, said }] of Object.entries(LOOKS)) {
  test(`a book draws and speaks the marks of ${variant}, and states its rules`, () => {
    const book = buildBook(variant, `variant: ${variant}\nsize: 6\ncount: 1\ndifficulty: easy`);
    const [{ constraints }] = /** @type {Marked[]} */ (/** @type {unknown} */ (book.puzzles));
    return visit(book.url, async (page) => {
      assert.match(String(await cellOf(page, constraints[0].cells[0]).getAttribute("aria-label")), said);
      assert.ok((await page.locator(`.board ${drawn}`).count()) > 0);
      assert.match(String(await page.textContent(".rules")), /^Fill the grid .* 1 to 6/);
    });
  });
}

test("the player frames a sign that a digit breaks, until it is erased", () => {
  const book = buildBook("signs", "variant: futoshiki\nsize: 5\ncount: 1");
  const record = /** @type {Marked} */ (/** @type {unknown} */ (book.puzzles[0]));
  const [smaller, larger] = openSign(record);
  return visit(book.url, async (page) => {
    await cellOf(page, larger).click();
    await page.keyboard.press(record.solution[larger]);
    await cellOf(page, smaller).click();
    await page.keyboard.press("5");
    assert.match(String(await cellOf(page, larger).getAttribute("aria-label")), /breaks a rule/);
    assert.ok((await page.locator(".broken").count()) > 0);
    await page.keyboard.press("Backspace");
    assert.equal(await page.locator(".broken").count(), 0);
  });
});

test("the helper takes a record with signs, and frames one that is broken", () =>
  visit(pageUrl("helper"), async (page) => {
    const record = generated("--variant", "futoshiki", "--size", "5");
    await helperLine(page);
    await paste(page, JSON.stringify(record));
    await eventually(() => page.locator("#puzzle .chevron").count(), record.constraints.length);
    await cellOf(page, openSign(record)[0], "#puzzle").click();
    await page.keyboard.press("5");
    await eventually(async () => (await page.locator("#puzzle .broken").count()) > 0, true);
  }));

test("the helper takes Keen's id, and names a combination that its menu lacks", () =>
  visit(pageUrl("helper"), async (page) => {
    const variant = page.getByLabel("Variant");
    await helperLine(page);
    await paste(page, "4:_a_7a5ba,a5a6d2m3s1m32s2");
    await eventually(() => variant.inputValue(), "calcudoku");
    await paste(
      page,
      JSON.stringify(generated("--variant", "thermo+x", "--size", "6", "--difficulty", "easy")),
    );
    await eventually(() => variant.inputValue(), "thermo+x");
    assert.equal(await variant.locator(":checked").textContent(), "Thermo Sudoku + Sudoku X");
  }));

test("the designer gives a variant the nearest size that it has", () =>
  visit(pageUrl(), async (page) => {
    await previewSettled(page);
    assert.ok((await page.locator("#variant option").allTextContents()).includes("Killer Jigsaw Sudoku"));
    await page.selectOption("#size", "4");
    await configShows(page, /size: 4/);
    await page.selectOption("#variant", "kropki");
    await configShows(page, /size: 6/);
  }));
