import { askFirst, button, keepingFocus } from "../../common/controls.js";
import { fill, html } from "../../common/dom.js";
import { freshId } from "../design.js";
import { thumbnail } from "../inputs/files.js";
import { joined, locale, say } from "../words.js";
import { SHELVES } from "./database.js";
import { bookName } from "./keeper.js";
/** @import { Shelf } from "./database.js" */
/** @import { KeptBook, Library } from "./library.js" */

/**
 * @typedef {object} Desk
 * @property {() => string} currentId
 * @property {(book: KeptBook) => void} open
 * @property {() => void} startAfresh
 * @property {() => void} redraw
 */

/** The dialog in which books, classes and files are opened, named, copied and deleted. */
export class Shelves {
  #lists = html("div", { class: "shelves" });

  /**
   * @param {Library} library
   * @param {Desk} desk
   */
  constructor(library, desk) {
    this.library = library;
    this.desk = desk;
    const close = button("", () => this.element.close(), {
      icon: "cross",
      class: "quiet",
      "aria-label": say("action.close"),
      "data-focus": "close",
    });
    this.close = close;
    this.element = html(
      "dialog",
      { class: "library", "aria-label": say("library.heading"), onclose: desk.redraw },
      [
        html("header", {}, html("h2", {}, say("library.heading")), close),
        this.#lists,
        html("p", { class: "help" }, say("library.help")),
      ],
    );
  }

  async show() {
    await this.library.refresh();
    this.#draw();
    this.element.showModal();
  }

  #draw() {
    const sections = SHELVES.map((shelf) => {
      const entries = [...this.library[shelf].values()]
        .filter((/** @type {any} */ entry) => entry.isTouched ?? entry.isListed ?? true)
        .sort((a, b) => b.updated - a.updated);
      const rows = entries.map((entry) => this.#row(shelf, entry));
      const heading = say(`library.${shelf}`);
      return html("section", { "aria-label": heading }, [
        html("h3", {}, heading),
        rows.length ? html("ul", {}, rows) : html("p", { class: "help" }, say("library.empty")),
      ]);
    });
    keepingFocus(() => fill(this.#lists, sections));
  }

  /**
   * @param {Shelf} shelf
   * @param {any} entry
   */
  #row(shelf, entry) {
    const { library, desk } = this;
    // The ending tells what kind of file it is.
    const ending = shelf === "files" ? (entry.name.match(/\.\w+$/)?.[0] ?? "") : "";
    const whole = shelf === "books" ? bookName(entry, library) : entry.name;
    const name = html("input", {
      dir: "auto",
      "aria-label": say("library.name"),
      value: whole.slice(0, whole.length - ending.length),
    });
    name.addEventListener("input", () => {
      const typed = name.value.trim().replace(ending ? /[/\\:*?"<>|]/g : /$^/, "-");
      if (typed || shelf === "books") library.amend(shelf, entry, { name: typed + ending });
    });
    const copy = () => {
      const latest = library[shelf].get(entry.id) ?? entry;
      library.put(shelf, {
        ...latest,
        id: freshId(),
        name: say("library.copied", { name: name.value }) + ending,
        updated: Date.now(),
      });
      this.#draw();
    };
    const remove = async () => {
      const question = say(shelf === "books" ? "library.question" : "library.question_shared", {
        name: name.value,
      });
      if (!(await askFirst({ question, yes: say("library.delete"), no: say("library.keep") }))) return;
      if (entry.id === desk.currentId()) desk.startAfresh();
      await library.remove(shelf, entry);
      this.#draw();
      this.close.focus();
    };
    const isCurrent = entry.id === desk.currentId();
    const open = () => {
      this.element.close();
      if (!isCurrent) desk.open(entry);
    };
    const date = new Date(entry.updated).toLocaleString(locale, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    return html("li", { "aria-current": isCurrent && "true" }, [
      shelf === "files" && thumbnail(entry),
      html(
        "div",
        {},
        name,
        html("span", { class: "help" }, joined([ending, isCurrent && say("library.current"), date])),
      ),
      html("div", { class: "row" }, [
        shelf === "books" && button(say("library.open"), open),
        button(say("library.copy"), copy, { "data-focus": `copy-${entry.id}` }),
        button(say("library.delete"), remove),
      ]),
    ]);
  }
}
