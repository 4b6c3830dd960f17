// The offline page, opened from disk.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, SIDEWAYS, assertInView, games } from "./playing.js";
import { blockStorage, buildBook, buttonOf, cellOf, eventually, lineOf, run, visit } from "./support.js";
/** @import { Page } from "playwright-core" */

const TITLE = "</script><b>Fish & Chips</b> /* BOOK */";
const HOST = "https://example.org/book.html";
const book = buildBook(
  "plain",
  `title: "${TITLE}"\ndifficulty: [easy, hard]\ncount: 4\nlayout: 1\nplay_url: ${HOST}`,
);
const { puzzle: givens, solution, id } = book.puzzles[0];
const blanks = [...givens].flatMap((digit, cell) => (digit === "." ? [cell] : []));
const first = blanks[0];
const right = solution[first];
const wrong = String((Number(right) % 9) + 1);

/** @type {(page: Page, cell: number, ...keys: string[]) => Promise<void>} */
async function type(page, cell, ...keys) {
  await cellOf(page, cell).click();
  for (const key of keys) await page.keyboard.press(key);
}
/** @type {(page: Page, cell: number) => Promise<string>} */
const notesIn = async (page, cell) => (await cellOf(page, cell).locator(".note").allTextContents()).join("");
/** @type {(page: Page, cell: number) => Promise<string>} */
const digitIn = async (page, cell) => (await lineOf(page))[cell];
const mistakes = (/** @type {Page} */ page) => page.textContent("#mistakes");
const heading = (/** @type {Page} */ page) => page.textContent("h2");

test("digits are typed or tapped, givens are locked, and the title stays text", () =>
  visit(book.url, async (page) => {
    assert.equal(await page.textContent("h1"), TITLE);
    await type(page, givens.search(/\d/), "1", "2", "Delete");
    assert.equal(await lineOf(page), givens);
    await type(page, first, right);
    await cellOf(page, blanks[1]).click();
    await buttonOf(page, solution[blanks[1]]).click();
    assert.deepEqual(
      [await digitIn(page, first), await digitIn(page, blanks[1])],
      [right, solution[blanks[1]]],
    );
    assert.equal(await mistakes(page), "0");
  }));

test("a wrong digit is red, marked and counted; erasing and undoing leave the count", () =>
  visit(book.url, async (page) => {
    await type(page, first, wrong);
    const cell = cellOf(page, first);
    assert.equal(
      await cell.locator(".digit").evaluate((digit) => getComputedStyle(digit).fill),
      "rgb(184, 29, 36)",
    );
    assert.ok(await cell.locator(".flaw").isVisible());
    assert.match((await cell.getAttribute("aria-label")) ?? "", /wrong/);
    for (const key of [wrong, "Backspace", "Delete"]) {
      await page.keyboard.press(key);
      assert.equal(await digitIn(page, first), ".");
      await page.keyboard.press("Control+z");
      assert.equal(await digitIn(page, first), wrong);
    }
    await buttonOf(page, "Erase").click();
    assert.equal(await lineOf(page), givens);
    await buttonOf(page, "Undo").click();
    await buttonOf(page, "Undo").click();
    assert.deepEqual([await lineOf(page), await mistakes(page)], [givens, "1"]);
  }));

test("a right answer clears its notes from row, column and box; a wrong one clears nothing", () =>
  visit(book.url, async (page) => {
    const houses = (/** @type {number} */ cell) => [
      Math.floor(cell / 9),
      cell % 9,
      Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3),
    ];
    const shared = (/** @type {number} */ a, /** @type {number} */ b) =>
      houses(a)
        .map((house, index) => Number(house === houses(b)[index]))
        .join("");
    const othersOf = (/** @type {number} */ cell) =>
      ["100", "010", "001", "000"].map(
        (pattern) => blanks.find((other) => shared(cell, other) === pattern) ?? -1,
      );
    const cell = blanks.find((blank) => !othersOf(blank).includes(-1)) ?? -1;
    const [answer, slip] = [solution[cell], String((Number(solution[cell]) % 9) + 1)];
    const both = [answer, slip].sort().join("");
    const notes = () => Promise.all(othersOf(cell).map((other) => notesIn(page, other)));

    await buttonOf(page, "Notes").click();
    for (const other of othersOf(cell)) await type(page, other, answer, slip);
    await type(page, cell, "Space", slip);
    assert.deepEqual(await notes(), [both, both, both, both]);
    await page.keyboard.press(answer);
    assert.deepEqual(await notes(), [slip, slip, slip, both]);
    await page.keyboard.press("Control+z");
    assert.deepEqual(await notes(), [both, both, both, both]);
  }));

test("Hint fills an empty cell and says why, and mends a wrong one", () =>
  visit(book.url, async (page) => {
    await buttonOf(page, "Hint").click();
    const cell = Number(await page.locator(".placed").getAttribute("data-cell"));
    assert.deepEqual([givens[cell], await digitIn(page, cell)], [".", solution[cell]]);
    assert.match(
      (await page.textContent(".step")) ?? "",
      new RegExp(`r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`),
    );
    const other = blanks.find((blank) => blank !== cell) ?? -1;
    await type(page, other, String((Number(solution[other]) % 9) + 1), "?");
    await eventually(() => digitIn(page, other), solution[other]);
  }));

test("Solve asks first, shows all and stops the clock", () =>
  visit("about:blank", async (page) => {
    await page.clock.install();
    await page.goto(book.url);
    await page.clock.runFor(65_000);
    await buttonOf(page, "Solve").click();
    await buttonOf(page, "Keep playing").click();
    assert.equal(await lineOf(page), givens);
    await buttonOf(page, "Solve").click();
    await buttonOf(page, "Show the solution").click();
    await eventually(() => lineOf(page), solution);
    const stopped = await page.textContent("#time");
    assert.match(stopped ?? "", /^1:/);
    await page.clock.runFor(5000);
    assert.equal(await page.textContent("#time"), stopped);
  }));

test("progress, clock and undo come back after a reload; damaged progress starts afresh", () =>
  visit("about:blank", async (page) => {
    await page.clock.install();
    await page.goto(book.url);
    await page.clock.runFor(125_000);
    await type(page, blanks[1], "n", "4", "n");
    await type(page, first, wrong);
    await page.reload();
    assert.deepEqual(
      [await digitIn(page, first), await notesIn(page, blanks[1]), await mistakes(page)],
      [wrong, "4", "1"],
    );
    assert.match((await page.textContent("#time")) ?? "", /^2:/);
    await page.keyboard.press("Control+z");
    assert.equal(await lineOf(page), givens);

    // Format 1, as players have it stored.
    const digits = givens.replace(".", right);
    const saved = {
      format: 1,
      digits,
      notes: Array(81).fill(0),
      history: [[[first, 0, 0]]],
      mistakes: 3,
      hints: 0,
      seconds: 9,
      revealed: false,
    };
    const damaged = [
      { digits: "12" },
      { digits: "9".repeat(81) },
      { history: [[[99, 0, 0]]] },
      { notes: null },
      { mistakes: -1 },
    ];
    const texts = [
      JSON.stringify(saved),
      "{oops",
      "null",
      ...damaged.map((damage) => JSON.stringify({ ...saved, ...damage })),
    ];
    for (const text of texts) {
      await page.addInitScript(
        ([key, value]) => localStorage.setItem(key, value),
        [`gridpress:game:${id}`, text],
      );
      await page.reload();
      assert.deepEqual(
        [await lineOf(page), await mistakes(page)],
        text === texts[0] ? [digits, "3"] : [givens, "0"],
        text,
      );
    }
  }));

test("a second tab follows the first instead of overwriting its progress", () =>
  visit(book.url, async (page) => {
    const second = await page.context().newPage();
    await second.goto(book.url);
    await type(second, first, right);
    await eventually(() => digitIn(page, first), right);
  }));

test("New Game and the level buttons go through the book", () =>
  visit(book.url, async (page) => {
    await buttonOf(page, "New Game").click();
    assert.equal(await lineOf(page), book.puzzles[1].puzzle);
    await buttonOf(page, "Hard").click();
    assert.equal(await lineOf(page), book.puzzles[2].puzzle);
    await page.goto(`${book.url}#NOPE`);
    await page.getByText("This book has no puzzle NOPE.").waitFor();
  }));

test("New Game never clears a finished puzzle, and the list leads back to each game", () =>
  visit(book.url, async (page) => {
    await buttonOf(page, "Solve").click();
    await buttonOf(page, "Show the solution").click();
    await eventually(() => lineOf(page), solution);
    await buttonOf(page, "New Game").click();
    await buttonOf(page, "New Game").click();
    await page.getByText("no other unfinished puzzle").waitFor();
    assert.equal(await heading(page), "Puzzle 2");
    await page.reload();
    await games(page)
      .filter({ hasText: /Puzzle 1.*Solved/ })
      .click();
    assert.equal(await lineOf(page), solution);
    await buttonOf(page, "Start over").click();
    await page.locator("dialog .primary").click();
    await eventually(() => lineOf(page), givens);
  }));

test("where storage is blocked the book says so, and keeps its games while it is open", () =>
  visit(
    book.url,
    async (page) => {
      await page.getByText("cannot save your games").waitFor();
      await type(page, first, right);
      await buttonOf(page, "Next puzzle").click();
      await buttonOf(page, "Previous puzzle").click();
      assert.equal(await digitIn(page, first), right);
    },
    { prepare: blockStorage },
  ));

test("a tab that has missed another's move overwrites it neither by its clock nor by a move", () =>
  visit("about:blank", async (page) => {
    await page.clock.install();
    await page.addInitScript(() =>
      window.addEventListener("storage", (event) => event.stopImmediatePropagation()),
    );
    await page.goto(book.url);
    const second = await page.context().newPage();
    await second.goto(book.url);
    await type(second, first, right);
    await page.waitForFunction((key) => key in localStorage, `gridpress:game:${id}`);
    await page.clock.runFor(3000);
    await type(page, blanks[1], solution[blanks[1]]);
    await page.reload();
    assert.deepEqual(
      [await digitIn(page, first), await digitIn(page, blanks[1])],
      [right, solution[blanks[1]]],
    );
  }));

test("on a phone a number is submitted by a button, and its puzzle or the warning comes into view", async () => {
  for (const screen of [PHONE, SIDEWAYS]) {
    await visit(
      book.url,
      async (page) => {
        for (const [number, shown] of [
          ["99", ".message .warning"],
          ["3", ".board"],
        ]) {
          await page.getByLabel("Puzzle number or code").fill(number);
          await page.evaluate(() => window.scrollTo(0, document.body.scrollHeight));
          await buttonOf(page, "Go").tap();
          await assertInView(page, shown);
        }
        assert.equal(await heading(page), "Puzzle 3");
      },
      screen,
    );
  }
});

test("the QR code on the printed page opens that puzzle", async () => {
  const { page: number, puzzle } = book.puzzles[2];
  run("pdftoppm", "-r", "200", "-gray", "-singlefile", "-f", String(number), "plain.pdf", "page");
  const decoded = run("zbarimg", "--quiet", "--raw", "--nodbus", "page.pgm").trim();
  assert.ok(decoded.startsWith(`${HOST}#`), decoded);
  await visit(decoded.replace(HOST, book.url), async (page) => {
    assert.deepEqual([await heading(page), await lineOf(page)], ["Puzzle 3", puzzle]);
  });
});

test("a Persian book is solved from the keyboard alone, in a grid that is not mirrored", () => {
  const { url, puzzles } = buildBook("persian", "language: fa\nsize: 4\ndifficulty: easy\ncount: 1");
  const persian = (/** @type {string} */ digit) => "۰۱۲۳۴"[Number(digit)];
  return visit(url, async (page) => {
    assert.equal(await page.getAttribute("html", "dir"), "rtl");
    const [left, next] = await Promise.all([0, 1].map((cell) => cellOf(page, cell).boundingBox()));
    assert.ok(left && next && left.x < next.x);
    await page.keyboard.press("Tab");
    const start = puzzles[0].puzzle.indexOf(".");
    for (let cell = start; cell < 16; cell++) {
      await page.keyboard.press(puzzles[0].solution[cell]);
      await page.keyboard.press("ArrowRight");
      if (cell % 4 === 3) await page.keyboard.press("ArrowDown");
    }
    assert.equal(await lineOf(page), [...puzzles[0].solution].map(persian).join(""));
    await page.getByText("آفرین").waitFor();
  });
});

test("a wordoku has its letters in order, and its framed cells spell the word", () => {
  const { url } = buildBook("wordoku", "size: 4\ncount: 1\nwords: [LION]\nhidden_word: row");
  return visit(url, async (page) => {
    assert.deepEqual(await page.locator(".keypad .digit").allTextContents(), [..."ILNO"]);
    assert.ok(await page.locator(".word rect").isVisible());
    const framed = page.locator('.cell[aria-label*="part of the word"]');
    for (const [index, letter] of [..."lion"].entries()) {
      await framed.nth(index).click();
      await page.keyboard.press(letter);
    }
    assert.deepEqual(await framed.locator(".digit").allTextContents(), [..."LION"]);
    assert.equal(await page.locator(".cell.wrong").count(), 0);
  });
});

test("every variant and sort of symbol is drawn and can be played", () => {
  for (const page of "1234") run("pdftoppm", "-r", "9", "-png", "-singlefile", "-f", page, "plain.pdf", page);
  const sections = [
    "variant: x",
    "variant: windoku",
    "variant: jigsaw, size: 7",
    "variant: killer, size: 6",
    "variant: samurai",
    "size: 4, symbols: pictures",
    "size: 4, symbols: [1.png, 2.png, 3.png, 4.png]",
    "size: 6, boxes: tall, symbols: PLANET",
    "size: 12, symbols: numbers",
  ];
  const { url, puzzles } = buildBook(
    "mixed",
    `difficulty: easy\ncount: 1\nsections: [${sections.map((keys) => `{${keys}}`)}]`,
  );
  const marks = [
    ".diagonals",
    ".windows",
    ".blocks",
    ".outline",
    ".blocks",
    "image.digit",
    "image.digit",
    ".blocks",
    ".blocks",
  ];
  return visit(url, async (page) => {
    for (const [index, { puzzle, cages }] of puzzles.entries()) {
      assert.equal(await page.locator(".cell").count(), puzzle.length);
      assert.equal(await page.locator(".corner-label").count(), cages?.length ?? 0);
      assert.ok(await page.locator(`.grid ${marks[index]}`).first().isVisible(), sections[index]);
      await page.keyboard.press("?");
      await page.locator(".placed:not(.wrong) .digit").waitFor();
      if (index < puzzles.length - 1) await buttonOf(page, "Next puzzle").click();
    }
    const twelve = [...puzzles[8].solution].findIndex(
      (digit, cell) => digit === "C" && puzzles[8].puzzle[cell] === ".",
    );
    await page.keyboard.press("Control+z");
    await type(page, twelve, "1", "2");
    assert.deepEqual(
      [await cellOf(page, twelve).locator(".digit").textContent(), await mistakes(page)],
      ["12", "0"],
    );
  });
});

test("a dated puzzle goes by its date, as on paper", () =>
  visit(buildBook("dated", "size: 4\ncount: 2\ndates: {from: 2028-02-29}").url, (page) =>
    eventually(() => heading(page), "Tuesday, February 29, 2028"),
  ));
