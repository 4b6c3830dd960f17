// What the pages share: the top bar, the language, and the menus for the kind of puzzle.
import { ask } from "./api.js";
import { Busy } from "./busy.js";
import { menu } from "./controls.js";
import { byId, fill, html } from "./dom.js";
import { loadFonts } from "./fonts.js";
import { recall, remember } from "./storage.js";
import { Wording } from "./wording.js";

/** @typedef {{variant: string, size: number, boxes: string}} Kind */
/**
 * @typedef {object} Offer
 * @property {string} variant
 * @property {number} size
 * @property {string[]} levels
 * @property {boolean} turns Whether its boxes can be wide or tall.
 * @property {number} [cells] Of its empty board; missing where each puzzle brings regions or constraints.
 */
/**
 * A puzzle record, as in a puzzle list.
 * @typedef {Kind & {puzzle: string}} PuzzleRecord
 */

/** @param {string} code */
export function languageName(code) {
  const name = new Intl.DisplayNames([code], { type: "language" }).of(code) ?? code;
  return name[0].toLocaleUpperCase(code) + name.slice(1);
}

/**
 * The variant at this size, or else at the nearest size that it has.
 * @param {Offer[]} offers
 * @param {string} variant
 * @param {number} size
 */
export function nearestOffer(offers, variant, size) {
  const distance = (/** @type {Offer} */ offer) =>
    offer.variant === variant ? Math.abs(offer.size - size) : 100;
  return offers.reduce((best, offer) => (distance(offer) < distance(best) ? offer : best));
}

const ENGLISH = { design: "Design", play: "Play", helper: "Helper", about: "About" };

/**
 * @param {keyof typeof ENGLISH} current
 * @param {Node} [extra]
 * @param {Record<string, string>} names Of the pages.
 */
export function drawTop(current, extra, names = ENGLISH) {
  document.title = `${names[current]} · gridpress`;
  const icon = document.querySelector('link[rel="icon"]')?.getAttribute("href") ?? "";
  const links = Object.entries(names).map(([page, name]) =>
    html("a", { href: `#${page}`, "aria-current": page === current && "page" }, name),
  );
  byId("top").hidden = false;
  fill(
    byId("top"),
    html("h1", {}, html("img", { src: icon, alt: "", width: 26, height: 26 }), html("span", {}, "gridpress")),
    html("nav", {}, links),
    extra,
  );
}

/** The setting of the player and the helper. */
export class Site {
  /** @param {"play" | "helper"} page */
  static async open(page) {
    const chosen = recall("language") ?? new URLSearchParams(location.search).get("language");
    const wish = String(chosen ?? navigator.language.split("-")[0]);
    const { language, languages, kinds, other_kinds: others } = await ask("setup", { language: wish });
    const wording = new Wording(language);
    wording.apply();
    if (language.code === "ko") loadFonts("Pretendard");
    const names = Object.keys(ENGLISH).map((name) => [name, wording.text(`player.page.${name}`)]);
    const choices = languages.map((/** @type {string} */ code) => [code, languageName(code)]);
    const chooser = menu(wording.text("player.language"), choices, language.code, (code) => {
      if (remember("language", code)) location.reload();
      else location.search = `language=${code}`;
    });
    drawTop(page, chooser, Object.fromEntries(names));
    return new Site(wording, kinds, others);
  }

  /**
   * @param {Wording} wording
   * @param {Offer[]} listed
   * @param {Offer[]} others A menu has one of these only while it is in use.
   */
  constructor(wording, listed, others) {
    this.wording = wording;
    this.variants = listed.map(({ variant }) => variant);
    this.offers = [...listed, ...others];
    this.language = wording.language.code;
    this.busy = new Busy({ working: wording.text("player.working"), cancel: wording.text("player.cancel") });
  }

  /** @param {Kind} kind */
  offer({ variant, size }) {
    return nearestOffer(this.offers, variant, size);
  }

  /**
   * A fresh puzzle of the kind and level, or as near to them as exists.
   * @param {Kind} kind
   * @param {string} level
   * @returns {Promise<PuzzleRecord>}
   */
  deal(kind, level) {
    const { variant, size, levels } = this.offer(kind);
    const all = this.offer({ variant: "classic", size: 9, boxes: "wide" }).levels;
    const gap = (/** @type {string} */ other) => Math.abs(all.indexOf(other) - all.indexOf(level));
    const nearest = levels.reduce((best, other) => (gap(other) < gap(best) ? other : best));
    return this.busy.ask("deal", { variant, size, boxes: kind.boxes, level: nearest });
  }

  /**
   * @param {Kind} kind
   * @param {(change: Partial<Kind>) => unknown} change
   */
  kindMenus(kind, change) {
    const { wording } = this;
    /** @type {(key: string, names: string[]) => [string, string][]} */
    const named = (key, names) => names.map((name) => [name, wording.text(`${key}.${name}`)]);
    /** @type {[string, string][]} */
    const variants = [...new Set([...this.variants, kind.variant])].map((name) => [
      name,
      wording.variant(name),
    ]);
    /** @type {[string, string][]} */
    const sizes = this.offers
      .filter(({ variant }) => variant === kind.variant)
      .map(({ size }) => [String(size), wording.number(`${size}×${size}`)]);
    return [
      menu(wording.text("player.variant"), variants, kind.variant, (variant) => change({ variant })),
      menu(wording.text("player.size"), sizes, String(kind.size), (size) => change({ size: Number(size) })),
      this.offer(kind).turns &&
        menu(wording.text("player.boxes"), named("player.box_shape", ["wide", "tall"]), kind.boxes, (boxes) =>
          change({ boxes }),
        ),
    ];
  }
}
