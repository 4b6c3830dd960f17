// Measures the app in Chromium beside the native program, and prints Markdown tables. `tests/bench/run` calls it.
import fs from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";
import { download, keptForOffline, openConfig, previewSettled, tallyShows } from "../browser/designing.js";
import { host } from "../browser/static-host.js";
import { appFolder, chromiumOptions, pageUrl, run, shutDown, visit } from "../browser/support.js";
/** @import { Browser, Page } from "playwright-core" */

const TRIES = 5;

/** @param {() => Promise<number>} measure */
async function median(measure) {
  const values = [];
  while (values.length < TRIES) values.push(await measure());
  return values.sort((a, b) => a - b)[Math.floor(TRIES / 2)];
}

/**
 * Measures in a browser that has seen and compiled nothing.
 * @param {string} url
 * @param {(page: Page, browser: Browser) => Promise<number>} measure
 */
async function inNewBrowser(url, measure) {
  const browser = await chromium.launch(chromiumOptions());
  let value = NaN;
  await visit(url, async (page) => (value = await measure(page, browser)), { browser });
  await browser.close();
  return value;
}

/**
 * The seconds from a book's request to the start of its layout, so reading the config and sorting count too.
 * @param {Record<string, string | number>} keys
 */
function secondsInApp(keys) {
  const stopwatch = () => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (/** @type {{job: string}} */ call) {
      const start = performance.now();
      const listen = (/** @type {MessageEvent} */ { data }) => {
        if (data.progress?.stage === "Making puzzles") return;
        if (call.job === "preview")
          document.body.dataset.seconds ??= String((performance.now() - start) / 1000);
        this.removeEventListener("message", listen);
      };
      this.addEventListener("message", listen);
      postMessage.call(this, call);
    };
  };
  return inNewBrowser(pageUrl(), async (page) => {
    await previewSettled(page);
    await page.waitForTimeout(500);
    await page.evaluate(stopwatch);
    await openConfig(page, JSON.stringify({ seed: 1, front: "none", ...keys }));
    return Number(await page.getAttribute("body[data-seconds]", "data-seconds"));
  });
}

/** @param {Record<string, string | number>} keys */
async function nativeSeconds(keys) {
  const flags = Object.entries(keys).map(([key, value]) => `--${key}=${value}`);
  const start = performance.now();
  run("gridpress", "generate", "--seed=1", "--threads=1", ...flags);
  return (performance.now() - start) / 1000;
}

/** @param {Page} page */
const firstPageSeconds = (page) =>
  page
    .waitForFunction(() => document.querySelector('[alt="Page 1"]') && performance.now() / 1000, null, {
      polling: "raf",
    })
    .then(async (seconds) => Number(await seconds.jsonValue()));

/** @param {Page} page */
async function newTitleSeconds(page) {
  await openConfig(page, "seed: 1\ncount: 100\ntitle: Old\n");
  await tallyShows(page, "100 puzzles");
  await previewSettled(page);
  return page.evaluate(async () => {
    const title = /** @type {HTMLInputElement} */ (document.getElementById("title"));
    const start = performance.now();
    title.value = "Another";
    title.dispatchEvent(new Event("input"));
    while (!document.querySelector('[alt="Page 1"][src*="Another"]'))
      await new Promise(requestAnimationFrame);
    return (performance.now() - start) / 1000;
  });
}

/**
 * The peak of the tab's whole process, which holds the page and its workers.
 * @param {Page} page
 * @param {Browser} browser
 */
async function bookMegabytes(page, browser) {
  await openConfig(page, "seed: 1\ncount: 1000\ndifficulty: hard\n");
  await tallyShows(page, "1,000 puzzles");
  await download(page, "Download PDF");
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const peaks = processInfo
    .filter(({ type }) => type === "renderer")
    .map(
      ({ id }) => Number(fs.readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s*(\d+)/)?.[1]) / 1024,
    );
  return Math.max(...peaks);
}

async function siteMegabytes() {
  const site = await host(path.join(appFolder ?? "", "site"));
  return inNewBrowser(site.url, async (page) => {
    await keptForOffline(page);
    return site.bytesSent() / 1e6;
  }).finally(site.stop);
}

try {
  console.log("| Seconds on one core | Native | Chromium | Multiple |\n|---|--:|--:|--:|");
  for (const keys of [
    { variant: "classic", difficulty: "easy", count: 20000 },
    { variant: "classic", difficulty: "hard", count: 2000 },
    { variant: "classic", difficulty: "extreme", count: 300 },
    { variant: "jigsaw", difficulty: "hard", count: 600 },
    { variant: "killer", difficulty: "hard", count: 500 },
  ]) {
    const [native, app] = [await median(() => nativeSeconds(keys)), await median(() => secondsInApp(keys))];
    const cells = [native.toFixed(2), app.toFixed(2), `${(app / native).toFixed(2)}×`];
    console.log(`| ${keys.count} ${keys.variant} ${keys.difficulty} | ${cells.join(" | ")} |`);
  }
  /** @type {(measure: Parameters<typeof inNewBrowser>[1]) => Promise<number>} */
  const inFile = (measure) => median(() => inNewBrowser(pageUrl(), measure));
  const size = fs.statSync(path.join(appFolder ?? "", "gridpress.html")).size;
  console.log("\n| The app | Measured |\n|---|--:|");
  console.log(
    `| From opening the file to the first page | ${(await inFile(firstPageSeconds)).toFixed(2)} s |`,
  );
  console.log(`| A changed title on a book of 100 | ${(await inFile(newTitleSeconds)).toFixed(2)} s |`);
  console.log(
    `| The tab's peak memory for a PDF of 1,000 | ${(await inFile(bookMegabytes)).toFixed(0)} MB |`,
  );
  console.log(`| gridpress.html | ${(size / 1e6).toFixed(1)} MB |`);
  console.log(
    `| The site's first load, from a host that compresses nothing | ${(await siteMegabytes()).toFixed(1)} MB |`,
  );
} finally {
  await shutDown();
}
