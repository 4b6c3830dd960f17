// The designer: a form on one side, and the book's real pages on the other.
import { ask } from "../common/api.js";
import { button, menu } from "../common/controls.js";
import { byId, fill, html, setAvailable } from "../common/dom.js";
import { loadFonts } from "../common/fonts.js";
import { drawTop, languageName } from "../common/site.js";
import { remember } from "../common/storage.js";
import { newBook } from "./design.js";
import { Downloads } from "./downloads.js";
import { Draft } from "./draft.js";
import { Form } from "./form.js";
import { filePicker } from "./inputs/files.js";
import { Keeper } from "./library/keeper.js";
import { Library } from "./library/library.js";
import { Shelves } from "./library/shelves.js";
import { bookFrom, nextVolume } from "./opening.js";
import { PictureDialog } from "./picture-dialog.js";
import { PRESETS, usesLetter } from "./presets.js";
import { Preview } from "./preview.js";
import { Uploads } from "./uploads.js";
import { languages, say, texts, wording } from "./words.js";
/** @import { Value } from "./design.js" */

/**
 * @param {string} name
 * @param {Value} language Whoever chose one wants it in every book.
 */
function preset(name, language = wording.language.code) {
  const title = texts[`preset.${name}.title`];
  const values = {
    ...(title && { title }),
    ...(language !== "en" && { language }),
    ...(usesLetter(navigator.language) && { paper: "letter" }),
    ...PRESETS[name],
  };
  return newBook({ changes: values, values }, false);
}

/** @type {import("./field.js").Key[]} */
const keys = await ask("form", {});
const library = new Library();
const uploads = new Uploads(library);
const notice = html("div", { role: "alert" });
const keeper = new Keeper(library, (name) =>
  fill(notice, html("p", { class: "problem warning" }, say("library.forked", { name }))),
);

const draft = new Draft((await keeper.lastBook()) ?? preset("book"), uploads, {
  onBook(before, isEdit) {
    if (before.id !== draft.book.id) fill(notice);
    keeper.keep(draft, before, isEdit);
    if (wording.language.code === "ko" || /language: ko|\p{Script=Hangul}/u.test(draft.design.yaml))
      loadFonts("Pretendard");
    setAvailable(undo, draft.past.length > 0);
    setAvailable(redo, draft.future.length > 0);
    volume.hidden = Boolean(draft.values.source || draft.values.dates) || Number(draft.values.volumes) > 1;
    form.show();
  },
  onRead(changed) {
    form.show();
    if (!changed || keys.some((key) => key.makesPuzzles && changed.includes(key.name))) preview.restart();
    else preview.refresh();
  },
});
const downloads = new Downloads(draft, (problems) => form.showProblems(problems));
const form = new Form(keys, draft, downloads.configButton);
const preview = new Preview(
  draft,
  (problems, proof) => {
    form.showProblems(problems);
    if (proof) downloads.offer(proof.files);
    const isSound = problems.every(({ severity }) => severity !== "error");
    downloads.allow(isSound);
    for (const each of [print, volume, pictures]) setAvailable(each, isSound);
  },
  (grid) => downloads.copyPicture(grid),
);
const pictureDialog = new PictureDialog((options) => downloads.savePictures(options));
/** @param {string} name */
const startFrom = (name) =>
  draft.open(
    preset(
      name,
      languages.find((code) => code === draft.values.language),
    ),
  );
const shelves = new Shelves(library, {
  currentId: () => draft.book.id,
  open: (book) => draft.open(keeper.take(book)),
  startAfresh: () => startFrom("book"),
  redraw: () => form.show(),
});

const undo = button(say("action.undo"), () => draft.undo(), { icon: "undo" });
const redo = button("", () => draft.redo(), {
  icon: "redo",
  "aria-label": say("action.redo"),
  title: say("action.redo"),
});
const reseed = button(say("action.reseed"), () => draft.change({ seed: undefined }), { icon: "again" });
const volume = button(
  say("action.next_volume"),
  () =>
    downloads.make("build", ".puzzles.jsonl", (list) => {
      draft.touch();
      draft.open(nextVolume(draft, list, library));
    }),
  { icon: "plus" },
);
const print = button(say("action.print"), () => downloads.print(preview.shown), { icon: "print" });
const pictures = button(say("action.pictures"), () => pictureDialog.element.showModal(), { icon: "picture" });
const zoom = button(
  "",
  () => zoom.setAttribute("aria-pressed", String(preview.sheets.element.classList.toggle("large"))),
  {
    icon: "zoom",
    "aria-label": say("action.zoom"),
    "aria-pressed": "false",
  },
);
const presets = Object.keys(PRESETS).map((name) =>
  html("button", { type: "button", onclick: () => startFrom(name) }, [
    html("strong", {}, say(`preset.${name}`)),
    html("span", {}, say(`preset.${name}.remark`)),
  ]),
);
const open = filePicker(
  say("start.open"),
  (files) => form.attempt(async () => draft.open(await bookFrom(files, uploads))),
  { multiple: true },
);
const language = menu(
  say("page.language"),
  languages.map((code) => [code, languageName(code)]),
  wording.language.code,
  (code) => {
    if (remember("language", code)) location.reload();
    else location.search = `language=${code}`;
  },
);

wording.apply();
const pages = ["design", "play", "helper", "about"].map((page) => [page, say(`page.${page}`)]);
drawTop(
  "design",
  html("div", { class: "row top-end" }, downloads.element, language),
  Object.fromEntries(pages),
);
const actions = html("div", { class: "preview-actions" }, reseed, volume, pictures, print, zoom);
fill(
  byId("designer"),
  html("div", { class: "settings" }, [
    html(
      "div",
      { class: "row desk" },
      button(say("library.heading"), () => shelves.show(), { icon: "books" }),
      open,
      undo,
      redo,
    ),
    notice,
    html("h2", { id: "start-label" }, say("start.heading")),
    html("div", { class: "presets", role: "group", "aria-labelledby": "start-label" }, presets),
    form.element,
  ]),
  html("section", { class: "preview", "aria-label": say("preview.heading") }, [
    html("div", { class: "preview-bar" }, preview.tabs, preview.tally, actions),
    form.summary,
    preview.figures,
    preview.sheets.element,
  ]),
  shelves.element,
  pictureDialog.element,
);
draft.start();

window.addEventListener("focus", () => library.refresh().then(() => form.show()));
window.addEventListener("beforeunload", (event) => {
  if (draft.book.isTouched && library.unstored.size) event.preventDefault();
});
// Safari leaves the focus in a text field, which would then neither hand in its names nor show an Undo.
document.addEventListener(
  "click",
  ({ target }) => target instanceof Element && target.closest("button")?.focus({ preventScroll: true }),
  { capture: true },
);
document.addEventListener("keydown", (event) => {
  // Text has the browser's own way back.
  const isText =
    event.target instanceof Element && event.target.matches("textarea, input:not([type]), dialog *");
  if (isText || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
  event.preventDefault();
  if (event.shiftKey) draft.redo();
  else draft.undo();
});
