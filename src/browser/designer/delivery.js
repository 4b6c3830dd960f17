// Handing a finished file to the user.
import { fill, html } from "../common/dom.js";
import { say } from "./words.js";

/** Long enough for a browser that first asks where to save. */
const MILLISECONDS_TO_KEEP = 300_000;
const MILLISECONDS_TO_ADVISE = 15_000;
const MILLISECONDS_TO_CONFIRM = 2_500;

/**
 * @param {Blob} file
 * @param {string} name
 */
export function saveFile(file, name) {
  // A browser may add `.txt` to a file whose type it has to guess.
  const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MILLISECONDS_TO_KEEP);
}

/** It must last until the print dialog has closed, which it cannot tell. */
const printing = html("div", { class: "unseen", "aria-hidden": "true" });

/** @param {Blob} pdf One that asks its viewer to print it. */
export function printPdf(pdf) {
  URL.revokeObjectURL(printing.querySelector("iframe")?.src ?? "");
  const src = URL.createObjectURL(new Blob([pdf], { type: "application/pdf" }));
  fill(printing, html("iframe", { src, tabindex: -1 }));
  // Not every viewer heeds the request, and none says whether it did.
  document.body.append(printing);
  advise(html("a", { href: src, target: "_blank" }, say("download.no_window")), MILLISECONDS_TO_ADVISE);
}

/**
 * Where the clipboard is out of reach, the image is saved instead.
 * @param {(handOver: (png: Blob, name: string) => void) => Promise<void>} make It shows its own failure.
 */
export async function copyImage(make) {
  /** @type {Promise<File>} */
  const image = new Promise((resolve, reject) =>
    make((png, name) => resolve(new File([png], name, { type: "image/png" }))).then(reject),
  );
  try {
    // Safari opens the clipboard only during the click, so it gets the image as a promise.
    await navigator.clipboard.write([new ClipboardItem({ "image/png": image })]);
    advise(say("pictures.copied"), MILLISECONDS_TO_CONFIRM);
  } catch {
    await image.then(
      (file) => saveFile(file, file.name),
      () => {},
    );
  }
}

/**
 * @param {Node | string} content
 * @param {number} milliseconds
 */
function advise(content, milliseconds) {
  const advice = html("p", { class: "busy", role: "status" }, content);
  document.body.append(advice);
  setTimeout(() => advice.remove(), milliseconds);
}
