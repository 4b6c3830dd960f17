import { button, menu } from "../common/controls.js";
import { html } from "../common/dom.js";
import { modeSwitch } from "./inputs/basic.js";
import { say, wording } from "./words.js";

/** @typedef {{subject: string, format: string, dpi: number, transparent: boolean}} PictureOptions */

const SUBJECTS = ["puzzles", "pages", "listing"];
const RESOLUTIONS = ["150", "300", "600"];

/** Asks which pictures to save, and remembers the answers. */
export class PictureDialog {
  /** @type {PictureOptions} */
  #options = { subject: SUBJECTS[0], format: "png", dpi: 300, transparent: false };

  /** @param {(options: PictureOptions) => void} save */
  constructor(save) {
    const change = (/** @type {Partial<PictureOptions>} */ changes) => {
      const { subject, format } = Object.assign(this.#options, changes);
      formats.hidden = clear.element.hidden = subject === "listing";
      resolutions.hidden = subject === "listing" || format === "svg";
      help.textContent = say(`pictures.${subject}.help`);
    };
    const help = html("p", { class: "help" });
    const subjects = menu(
      say("pictures.subject"),
      SUBJECTS.map((subject) => [subject, say(`pictures.${subject}`)]),
      this.#options.subject,
      (subject) => change({ subject }),
    );
    const formats = menu(
      say("pictures.format"),
      ["png", "svg"].map((format) => [format, format.toUpperCase()]),
      this.#options.format,
      (format) => change({ format }),
    );
    const resolutions = menu(
      say("pictures.resolution"),
      RESOLUTIONS.map((dpi) => [dpi, `${wording.number(dpi)} dpi`]),
      String(this.#options.dpi),
      (dpi) => change({ dpi: Number(dpi) }),
    );
    const clear = modeSwitch(say("pictures.transparent"), () => change({ transparent: clear.box.checked }));
    const confirm = () => {
      this.element.close();
      const isListing = this.#options.subject === "listing";
      save(isListing ? { subject: "listing", format: "png", dpi: 300, transparent: false } : this.#options);
    };
    /** @type {HTMLDialogElement} */
    this.element = html("dialog", { class: "picture-dialog", "aria-label": say("pictures.heading") }, [
      html("h2", {}, say("pictures.heading")),
      subjects,
      help,
      formats,
      resolutions,
      clear.element,
      html("div", { class: "row end" }, [
        button(say("action.cancel"), () => this.element.close()),
        button(say("pictures.save"), confirm, { icon: "download", class: "primary" }),
      ]),
    ]);
    change({});
  }
}
