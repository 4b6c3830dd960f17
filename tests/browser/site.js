// site/ on a static host.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { download, firstPageShows, keptForOffline, previewSettled } from "./designing.js";
import { host } from "./static-host.js";
import { appFolder, chromiumOptions, eventually, folder, lineOf, run, visit } from "./support.js";
/** @import { Page } from "playwright-core" */

const siteFolder = path.join(appFolder ?? "", "site");

/**
 * @param {Page} page
 * @param {() => void} stopHost
 */
async function goOffline(page, stopHost) {
  stopHost();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

test("one visit, without the large fonts, is enough to work offline", async (context) => {
  const { url, bytesSent, stop } = await host(siteFolder);
  context.after(stop);
  await visit(url, async (page) => {
    await keptForOffline(page);
    assert.ok(bytesSent() < 4_000_000, `${bytesSent()} bytes`);
    await goOffline(page, stop);
    await page.reload();
    await page.fill("#title", "Offline");
    assert.match(run("pdftotext", await download(page, "Download PDF"), "-"), /Offline/);
    await page.selectOption("#language", "ko");
    await page.locator(".findings .error", { hasText: /font Pretendard.*Connect to the internet/ }).waitFor();
    await page.goto(`${url}index.html#play`);
    assert.equal((await lineOf(page)).length, 81);
  });
});

test("a large font comes when it is needed, and is kept too", async (context) => {
  const { url, stop } = await host(siteFolder);
  context.after(stop);
  await visit(url, async (page) => {
    await keptForOffline(page);
    await page.selectOption("#language", "ko");
    await page.fill("#title", "스도쿠");
    await firstPageShows(page, "스도쿠");
    await previewSettled(page);
    await goOffline(page, stop);
    await page.reload();
    await firstPageShows(page, "스도쿠");
    assert.match(run("pdffonts", await download(page, "Download PDF")), /Pretendard-Bold/);
  });
});

test("a new version takes over at the visit after the one that finds it, with the design and the fonts", async (context) => {
  const copy = path.join(folder, "site");
  fs.cpSync(siteFolder, copy, { recursive: true });
  const { url, stop } = await host(copy);
  context.after(stop);
  /** @type {(name: string, old: RegExp, text: string) => void} */
  const edit = (name, old, text) =>
    fs.writeFileSync(
      path.join(copy, name),
      fs.readFileSync(path.join(copy, name), "utf8").replace(old, text),
    );
  await visit(url, async (page) => {
    await keptForOffline(page);
    await page.fill("#title", "스도쿠");
    await firstPageShows(page, "스도쿠");
    await previewSettled(page);
    edit("index.html", /<body>/, '<body id="newer">');
    edit("service-worker.js", /"[0-9a-f]{12}"/, '"newer"');
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await eventually(
      () => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null),
      true,
    );
    await goOffline(page, stop);
    await eventually(async () => {
      await page.goto("about:blank");
      await page.goto(url);
      return page.locator("#newer").count();
    }, 1);
    await firstPageShows(page, "스도쿠");
    assert.equal((await page.evaluate(() => caches.keys())).length, 1);
  });
});

test("the browser can install it", async (context) => {
  const { url, stop } = await host(siteFolder);
  context.after(stop);
  // Nothing can be installed from a private window, which is what other tests get.
  const profile = await chromium.launchPersistentContext(path.join(folder, "profile"), chromiumOptions());
  context.after(() => profile.close());
  const page = await profile.newPage();
  await page.goto(url);
  await keptForOffline(page);
  const answer = await (await profile.newCDPSession(page)).send("Page.getInstallabilityErrors");
  assert.deepEqual(answer.installabilityErrors, []);
});
