import { html } from "./dom.js";

/**
 * A step's explanation under its technique's name.
 * @param {import("./types.js").Step} step
 */
export function stepText({ technique, text }) {
  return html("p", { class: "step" }, html("strong", {}, technique), " ", text);
}
