import { button } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { say, wording } from "./words.js";

/** @typedef {{suffix: string, pages: number, width: number, height: number}} Part */
/** @typedef {{number: number, printed: number, answer: boolean}} Grid */

/** How many pages to ask for before any are in view. */
const FIRST_PAGES = 6;

/** The scrolling pages of the preview. Only those in or near view hold a picture. */
export class Sheets {
  element = html("div", { class: "sheets", tabindex: 0, role: "group", "aria-label": say("preview.pages") });
  /** @type {Set<number>} */
  #inView = new Set();
  /** @type {Map<number, string>} The SVG that each page shows. */
  #drawn = new Map();

  /**
   * @param {() => void} onMissing Called when a page without a picture comes into view.
   * @param {(grid: Grid) => void} onCopy
   */
  constructor(onMissing, onCopy) {
    this.onCopy = onCopy;
    const onCrossing = (/** @type {IntersectionObserverEntry[]} */ entries) => {
      for (const { target, isIntersecting } of entries) {
        const index = Number(target.getAttribute("data-page"));
        if (isIntersecting) this.#inView.add(index);
        else this.#inView.delete(index);
      }
      if ([...this.#inView].some((index) => !this.#drawn.has(index))) onMissing();
    };
    this.observer = new IntersectionObserver(onCrossing, { root: this.element, rootMargin: "30% 0px" });
  }

  wanted() {
    return this.#inView.size ? [...this.#inView] : Array.from({ length: FIRST_PAGES }, (_, index) => index);
  }

  /**
   * @param {Part} part
   * @param {Record<string, string>} pictures SVG by page index.
   * @param {Record<string, Grid[] | undefined>} grids Those on each of these pages.
   */
  async show(part, pictures, grids) {
    this.#resize(part);
    for (const index of Object.keys(pictures)) this.#caption(Number(index), grids[index] ?? []);
    for (const index of this.#drawn.keys()) {
      if (index in pictures) continue;
      this.#drawn.delete(index);
      this.element.children[index]?.querySelector("img")?.remove();
    }
    await Promise.all(Object.entries(pictures).map(([index, picture]) => this.#draw(Number(index), picture)));
  }

  /** @param {Part} part */
  #resize({ pages, width, height }) {
    const { element } = this;
    element.style.setProperty("--shape", String(width / height));
    while (element.lastElementChild && element.children.length > pages) {
      this.observer.unobserve(element.lastElementChild);
      element.lastElementChild.remove();
    }
    for (const index of this.#inView) if (index >= pages) this.#inView.delete(index);
    for (let index = element.children.length; index < pages; index++) {
      const sheet = html(
        "figure",
        { "data-page": index },
        html("div", { class: "sheet" }),
        html("figcaption", {}, wording.number(index + 1)),
      );
      this.observer.observe(element.appendChild(sheet));
    }
  }

  /**
   * @param {number} index
   * @param {Grid[]} grids
   */
  #caption(index, grids) {
    const caption = this.element.children[index].querySelector("figcaption");
    if (!caption || (caption.dataset.grids ?? "[]") === JSON.stringify(grids)) return;
    caption.dataset.grids = JSON.stringify(grids);
    const groups = [false, true].map((answer) => {
      const words = say(answer ? "pictures.copy_answer" : "pictures.copy");
      const own = grids.filter((grid) => grid.answer === answer);
      const buttons = own.map((grid) => {
        const number = wording.number(grid.printed);
        return button(own.length > 1 ? number : words, () => this.onCopy(grid), {
          class: "link",
          "aria-label": `${words}: ${number}`,
        });
      });
      return own.length > 0 && html("span", { class: "copies" }, own.length > 1 && words, buttons);
    });
    fill(caption, html("span", {}, wording.number(index + 1)), groups);
  }

  /**
   * The old picture stays until the new one is ready, so that typing does not flicker.
   * @param {number} index
   * @param {string} picture
   */
  async #draw(index, picture) {
    if (this.#drawn.get(index) === picture) return;
    this.#drawn.set(index, picture);
    const image = html("img", {
      src: `data:image/svg+xml,${encodeURIComponent(picture)}`,
      alt: say("preview.page", { number: index + 1 }),
    });
    await image.decode().catch(() => {});
    const sheet = this.element.children[index]?.firstElementChild;
    if (sheet && this.#drawn.get(index) === picture) fill(sheet, image);
  }
}
