// One server, one browser and one scratch folder, shared by all tests of a run.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */

const program = path.resolve(process.env.GRIDPRESS ?? "build/gridpress");

/** Where `./run app` wrote, if the pages are to be tested from there rather than under `gridpress serve`. */
export const appFolder = process.env.GRIDPRESS_APP && path.resolve(process.env.GRIDPRESS_APP);

export const folder = fs.mkdtempSync(path.join(os.tmpdir(), "gridpress-"));

/**
 * Runs a program in the scratch folder, and returns its output.
 * @param {string} name
 * @param {string[]} words
 */
export const run = (name, ...words) =>
  execFileSync(name === "gridpress" ? program : name, words, {
    cwd: folder,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: Infinity,
  });

/**
 * Builds a playable book.
 * @param {string} name
 * @param {string} yaml
 */
export function buildBook(name, yaml) {
  fs.writeFileSync(path.join(folder, `${name}.yaml`), `seed: 1\nplay: true\n${yaml}`);
  run("gridpress", "build", `${name}.yaml`);
  const list = fs.readFileSync(path.join(folder, `${name}.puzzles.jsonl`), "utf8");
  return {
    url: pathToFileURL(path.join(folder, `${name}.html`)).href,
    /** @type {{id: string, puzzle: string, solution: string, page: number, cages?: unknown[]}[]} */
    puzzles: list
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  };
}

const server = spawn(program, ["serve", "--port", "0", "--no-browser", "--quiet"], {
  stdio: ["ignore", "pipe", "inherit"],
});
process.on("exit", () => server.kill());
export const address = String(await once(server.stdout, "data"))
  .trim()
  .replace(/^.* /, "");

/** @param {"" | "play" | "helper" | "about"} page The designer is the first. */
export function pageUrl(page = "") {
  if (appFolder) return `${pathToFileURL(path.join(appFolder, "gridpress.html"))}#${page}`;
  return address + (page === "about" ? "#about" : page);
}

const pathOf = (/** @type {string} */ name) => run("sh", "-c", `command -v ${name}`).trim();

/** @param {string[]} flags */
export const chromiumOptions = (...flags) => ({
  executablePath: pathOf("chromium"),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    ...flags,
  ],
});

// The whole browser would draw its own toolbars anew for each visit, which makes the tests half as long again.
const sharedBrowser = await chromium.launch({
  ...chromiumOptions(),
  executablePath: pathOf("chromium-headless-shell"),
});

export async function shutDown() {
  await sharedBrowser.close();
  server.kill();
  fs.rmSync(folder, { recursive: true });
}

/**
 * Opens a page with an empty store. A script error, or a request to another origin, fails the visit.
 * @param {string} url
 * @param {(page: Page) => Promise<unknown>} use
 * @param {BrowserContextOptions & {browser?: Browser, prepare?: (page: Page) => Promise<unknown>}} options
 */
export async function visit(url, use, { browser = sharedBrowser, prepare, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 1360, height: 850 },
    locale: "en",
    ...options,
  });
  const page = await context.newPage();
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error.stack)));
  // A request that the page's own policy blocks is still one that it tried to make.
  page.on(
    "console",
    (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()),
  );
  const own = url.startsWith("file:") ? url.replace(/#.*/, "") : `${new URL(url).origin}/`;
  context.on("request", (request) => {
    // The last two are Chromium's own PDF viewer.
    if (
      ![own, pathToFileURL(folder).href, "data:", "blob:", "chrome:", "chrome-extension:"].some((start) =>
        request.url().startsWith(start),
      )
    )
      faults.push(`asked for ${request.url()}`);
  });
  try {
    await prepare?.(page);
    await page.goto(url);
    await use(page);
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}

/** @type {(page: Page, name: string) => import("playwright-core").Locator} */
export const buttonOf = (page, name) => page.getByRole("button", { name, exact: true });

/** @type {(page: Page, cell: number, grid?: string) => import("playwright-core").Locator} */
export const cellOf = (page, cell, grid = ".board") => page.locator(`${grid} [data-cell="${cell}"]`);

/**
 * A grid's digits as a record spells them.
 * @param {Page} page
 */
export async function lineOf(page, grid = ".board") {
  await cellOf(page, 0, grid).waitFor();
  return page.$$eval(`${grid} .cell`, (cells) =>
    cells.map((cell) => cell.querySelector(".digit")?.textContent ?? ".").join(""),
  );
}

/**
 * Waits for a value that follows from a request to the engine.
 * @template T
 * @param {() => Promise<T>} read
 * @param {T} expected
 */
export async function eventually(read, expected) {
  let value = await read();
  for (let tries = 0; tries < 600 && value !== expected; tries++) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    value = await read();
  }
  assert.equal(value, expected);
}

/** @param {Page} page */
export const blockStorage = (page) =>
  page.addInitScript(() => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, indexedDB: { get } });
  });
