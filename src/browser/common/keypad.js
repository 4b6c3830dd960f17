// Entering digits, by key or by button.
import { SPELLING } from "./board.js";
import { html, svg } from "./dom.js";
import { glyphArt } from "./grid-view.js";
import { plainDigits } from "./wording.js";
/** @import { Glyph } from "./types.js" */

/** How long a 1 waits to become 12, in milliseconds. */
const SECOND_KEY_WAIT = 700;

export class Keypad {
  #typed = "";
  #timer = 0;

  /**
   * @param {Glyph[]} glyphs
   * @param {string} label
   * @param {(digit: number) => void} enter
   * @param {number[]} order Of the digits' buttons.
   */
  constructor(glyphs, label, enter, order = glyphs.map((_, index) => index + 1)) {
    this.enter = enter;
    this.order = order;
    // Among Turkish letters, the key i is for İ, and ı for I.
    const casing = glyphs.some(({ text }) => /[İı]/.test(text)) ? "tr" : "en";
    this.keyForm = (/** @type {string} */ text) => plainDigits(text).toLocaleUpperCase(casing);
    const own = glyphs.map(({ text }) => this.keyForm(text));
    const typable = glyphs.every(({ image }, index) => !image && /^(.|\d+)$/u.test(own[index]));
    /** What to type for each digit. Pictures and words go by 1 to 9, then A to P. */
    this.keys = typable ? own : [...SPELLING.slice(1, glyphs.length + 1)];
    this.buttons = glyphs.map((glyph, index) =>
      html("button", { type: "button", "aria-label": glyph.text, onclick: () => enter(index + 1) }, [
        svg("svg", { viewBox: "0 0 100 100" }, glyphArt(glyph, { x: 50, y: 50, side: 84 }, "digit")),
        !typable && html("kbd", {}, this.keys[index]),
      ]),
    );
    const ordered = order.map((digit) => this.buttons[digit - 1]);
    this.element = html("div", { class: "keypad", role: "group", "aria-label": label }, ordered);
    const { length } = glyphs;
    const columns = [3, 4, 5].find((count) => length % count === 0 && length <= count * count) ?? 5;
    this.element.style.setProperty("--columns", String(columns));
    this.element.style.setProperty("--phone-columns", String(Math.ceil(length / Math.ceil(length / 9))));
  }

  /**
   * Enters the digit that a key stands for, and says whether there was one.
   * @param {string} key
   */
  type(key) {
    const fits = (/** @type {string} */ typed) => this.keys.filter((known) => known.startsWith(typed));
    const pressed = this.keyForm(key);
    if (!fits(this.#typed + pressed).length) this.settle();
    const typed = this.#typed + pressed;
    const fitting = fits(typed);
    if (fitting.length) {
      this.#typed = typed;
      if (fitting.length === 1) this.settle();
      else this.#timer = window.setTimeout(() => this.settle(), SECOND_KEY_WAIT);
      return true;
    }
    // A keyboard may lack the book's letters, so the plain spelling works wherever it is free.
    const digit = pressed.length === 1 ? SPELLING.indexOf(pressed) : 0;
    if (digit < 1 || digit > this.keys.length) return false;
    this.enter(this.order[digit - 1]);
    return true;
  }

  /** Stops waiting for a second key. */
  settle() {
    clearTimeout(this.#timer);
    const digit = this.keys.indexOf(this.#typed) + 1;
    this.#typed = "";
    if (digit) this.enter(digit);
  }
}
