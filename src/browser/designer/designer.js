// The designer: a form on one side, and the book's real pages on the other.
import { ask } from "../common/api.js";
import { askFirst, button } from "../common/controls.js";
import { byId, fill, html } from "../common/dom.js";
import { loadFonts } from "../common/fonts.js";
import { drawTop } from "../common/site.js";
import { Downloads } from "./downloads.js";
import { Draft } from "./draft.js";
import { Form } from "./form.js";
import { filePicker } from "./inputs.js";
import { PRESETS } from "./presets.js";
import { Preview } from "./preview.js";

/** @type {import("./inputs.js").Key[]} */
const keys = await ask("form", {});

const draft = new Draft((changed) => {
  if (draft.values.language === "ko" || /\p{Script=Hangul}/u.test(draft.yaml)) loadFonts("Pretendard");
  form.show();
  if (!changed || keys.some((key) => key.makesPuzzles && changed.includes(key.name))) preview.restart();
  else preview.refresh();
});
const form = new Form(keys, draft);
const downloads = new Downloads(draft, (problems) => form.showProblems(problems));
const preview = new Preview(draft, (problems, proof) => {
  form.showProblems(problems);
  if (!proof) return;
  downloads.offer(proof.files);
  // Whether there is a cover by default is up to the printer.
  draft.defaults.cover = String(proof.files.includes(".cover.pdf"));
  form.show();
});

/** @param {typeof PRESETS[number]} preset */
async function startFrom({ name, values }) {
  const words = {
    question: `Start again from “${name}”? Your changes will be lost.`,
    yes: "Start again",
    no: "Keep my changes",
  };
  if (draft.touched && !(await askFirst(words))) return;
  // Whoever chose a language wants it in every book.
  const { language } = draft.values;
  draft.startFrom(language ? { language, ...values } : values);
}

const presets = PRESETS.map((preset) =>
  html(
    "button",
    { type: "button", onclick: () => startFrom(preset) },
    html("strong", {}, preset.name),
    html("span", {}, preset.remark),
  ),
);
const zoom = button(
  "",
  () => zoom.setAttribute("aria-pressed", String(preview.sheets.element.classList.toggle("large"))),
  {
    icon: "zoom",
    "aria-label": "Larger pages",
    "aria-pressed": "false",
  },
);
const print = button("Print", () => downloads.print(preview.shown), { icon: "print" });
const reseed = button("Other puzzles", () => draft.set("seed", undefined), { icon: "again" });

drawTop("design", downloads.element);
fill(
  byId("designer"),
  html("div", { class: "settings" }, [
    html(
      "div",
      { class: "start" },
      html("h2", {}, "Start from"),
      filePicker("Open a config…", (files) => form.attempt(draft.open(files)), { multiple: true }),
    ),
    html("div", { class: "presets", role: "group", "aria-label": "Presets" }, presets),
    ...form.parts,
  ]),
  html("section", { class: "preview", "aria-label": "Preview" }, [
    html("div", { class: "preview-bar" }, preview.tabs, preview.tally, reseed, print, zoom),
    form.summary,
    preview.figures,
    preview.sheets.element,
  ]),
);
form.show();
if (!(await draft.restore())) startFrom(PRESETS[0]);
