import { problemsOf } from "../common/api.js";
import { button } from "../common/controls.js";
import { html } from "../common/dom.js";
import { FILTERS, consequencesOf, decidedByDates } from "./consequences.js";
import { plain } from "./design.js";
import { Field, fieldGrid } from "./field.js";
import { ALL, BY_DATES } from "./inputs/basic.js";
import { controlsFor } from "./inputs/controls.js";
import { DRAFT_FILE, pathOf, placeOf, problemInForm, showProblems } from "./problems.js";
import { keyLabel, say, texts } from "./words.js";
import { YamlBox } from "./yaml-box.js";
/** @import { Problem } from "../common/types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Key, Setter } from "./field.js" */

/** The short form, in this order. All other keys are folded away under their groups. */
const ESSENTIALS = [
  "title",
  "size",
  "variant",
  "difficulty",
  "count",
  "layout",
  "pupils",
  "template",
  "paper",
  "language",
  "symbols",
];

/** They join the short form for a book that opens with them, since it is about them. */
const FEATURED = ["weeks", "questions"];

/** The class list's table has it. */
const WITHOUT_FIELD = "pupil_columns";

/** A field for each key of the table. */
export class Form {
  /** Lists the problems, for the place above the pages. */
  summary = html("div", { class: "message findings", role: "status" });
  /** @type {Problem[]} */
  #problems = [];
  #shownBook = "";
  /** @type {Map<Field, Comment>} Where each featured field stands in its fold. */
  #homes = new Map();

  /**
   * @param {Key[]} keys
   * @param {Draft} draft
   * @param {Node} saveButton For the config's text.
   */
  constructor(keys, draft, saveButton) {
    this.keys = keys;
    this.draft = draft;
    const controlFor = controlsFor(keys, (key) => draft.values[key.name] ?? this.#fallback(key));
    const retell = () => this.showProblems(this.#problems);
    this.fields = keys
      .filter(({ name }) => name !== WITHOUT_FIELD)
      .map((key) => {
        /** @type {Setter} */
        const set = (value, more) =>
          draft.change({ ...consequencesOf(key.name, value, draft), [key.name]: value }, more);
        return new Field({ key, id: key.name, draft, set, controlFor, retell });
      });
    this.yaml = new YamlBox(draft, (action) => this.attempt(action), saveButton);

    const fold = (/** @type {string} */ group, /** @type {Node[]} */ content) =>
      html("details", {}, html("summary", {}, texts[`group.${group}`] ?? group), content);
    const groupOf = (/** @type {Field} */ { key }) =>
      key.name === "sections" ? "Sections" : (key.group ?? "");
    const essentials = ESSENTIALS.flatMap((name) => this.fields.filter(({ key }) => key.name === name));
    const folded = this.fields.filter((field) => !essentials.includes(field));
    this.element = html("div", {}, [
      html("section", { class: "essentials", "aria-label": say("group.main") }, fieldGrid(essentials)),
      ...[...new Set(folded.map(groupOf))].map((group) =>
        fold(group, [fieldGrid(folded.filter((field) => groupOf(field) === group))]),
      ),
      fold("yaml", this.yaml.parts),
    ]);
  }

  /** Shows the draft's values. */
  show() {
    const { values } = this.draft;
    if (this.#shownBook !== this.draft.book.id) this.#feature();
    for (const { key, input, label } of this.fields) {
      input.show(values[key.name] ?? undefined, this.#fallback(key));
      if (key.name !== "count") continue;
      const [hasPupils, hasSections] = ["pupils", "sections"].map((name) => this.#isSet(name));
      label.textContent = keyLabel(
        this.#isSet("weeks")
          ? "count.week"
          : hasPupils
            ? hasSections
              ? "count.both"
              : "count.pupil"
            : hasSections
              ? "count.section"
              : "count",
      );
    }
    this.yaml.show();
  }

  #feature() {
    this.#shownBook = this.draft.book.id;
    const levels = this.fields.find(({ key }) => key.name === "difficulty");
    for (const field of this.fields.filter(({ key }) => FEATURED.includes(key.name))) {
      const home = this.#homes.get(field) ?? new Comment();
      if (!this.#homes.has(field)) field.element.before(home);
      this.#homes.set(field, home);
      (this.#isSet(field.key.name) ? levels?.element : home)?.after(field.element);
    }
  }

  /** @param {() => Promise<unknown>} action Its failure is shown. */
  attempt(action) {
    action().catch((error) => this.showProblems(problemsOf(error)));
  }

  /** @param {Problem[]} problems */
  showProblems(problems) {
    this.#problems = problems;
    const boxes = [...this.element.querySelectorAll("[data-for]:not(#yaml-problems)")];
    const paths = new Map(problems.map((problem) => [problem, pathOf(problem, this.draft)]));
    /** The innermost that the path passes through. */
    const boxOf = (/** @type {Problem} */ problem) =>
      boxes
        .filter(({ id }) => `${paths.get(problem)?.join("-")}-`.startsWith(id.replace(/problems$/, "")))
        .sort((a, b) => b.id.length - a.id.length)[0];
    /** @type {(problem: Problem, place?: string) => HTMLElement} */
    const draw = (problem, place = this.#placeOf(problem)) =>
      problemInForm(problem, place, (remedy) => this.#apply(remedy, paths.get(problem) ?? []));
    for (const box of boxes)
      showProblems(
        box,
        problems.filter((problem) => boxOf(problem) === box),
        (problem) => draw(problem),
      );
    this.yaml.mark(problems.filter(({ file, line }) => file === DRAFT_FILE && line));

    // A note in a fold would go unseen.
    const listed = problems.filter(
      (problem) => problem.severity !== "note" || !boxOf(problem)?.closest(".essentials"),
    );
    showProblems(this.summary, listed, (problem) => {
      const [key, index] = paths.get(problem) ?? [];
      const inText = problem.file === DRAFT_FILE && problem.line > 0;
      const box = boxOf(problem) ?? (inText ? this.element.querySelector("#yaml-problems") : undefined);
      const field =
        key === "sections" && index
          ? say("sections.name", { number: Number(index) + 1 })
          : keyLabel(key ?? "");
      const entry = draw(
        problem,
        this.#placeOf(problem) ||
          (boxOf(problem) ? field : inText ? say("yaml.line", { number: problem.line }) : ""),
      );
      if (box) entry.append(button(say("action.show"), () => reveal(box), { class: "link" }));
      if (box && problem.severity === "error") unfold(box);
      return entry;
    });
    uncover(this.summary);
  }

  /** @param {Problem} problem */
  #placeOf(problem) {
    const places = this.fields.map(({ input }) => input.placeOf?.(problem));
    return places.find((place) => place !== undefined) ?? placeOf(problem);
  }

  /**
   * @param {Record<string, string>} remedy
   * @param {string[]} path Of its problem.
   */
  #apply(remedy, [key, index]) {
    const { sections } = this.draft.values;
    if (key !== "sections" || !index || !Array.isArray(sections)) return this.draft.change(remedy);
    const entries = Object.entries(remedy);
    const own = entries.filter(([name]) => this.keys.some((each) => each.name === name && each.inSections));
    this.draft.change({
      ...Object.fromEntries(entries.filter((entry) => !own.includes(entry))),
      sections: sections.map((section, at) =>
        String(at) === index ? { ...section, ...Object.fromEntries(own) } : section,
      ),
    });
  }

  /** @param {string} name */
  #isSet(name) {
    const value = this.draft.values[name] ?? undefined;
    return value !== undefined && plain(value) !== "none";
  }

  /** @param {Key} key */
  #fallback({ name, fallback = "" }) {
    if (!this.#isSet("sections") && decidedByDates(this.draft.values.dates).includes(name)) return BY_DATES;
    return FILTERS.includes(name) && this.#isSet("source") ? ALL : (this.draft.defaults[name] ?? fallback);
  }
}

/**
 * On a phone the problems lie over the form, and may hide the very control that is being changed.
 * @param {Element} summary
 */
function uncover(summary) {
  const control = document.activeElement;
  if (!control?.matches(".field *") || getComputedStyle(summary).position !== "fixed") return;
  const [cover, { top, bottom }] = [summary, control].map((each) => each.getBoundingClientRect());
  if (bottom > cover.top && top < cover.bottom) control.scrollIntoView({ block: "center" });
}

/** @param {Element} element */
function unfold(element) {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null)
    fold.open = true;
}

/** @param {Element} box */
function reveal(box) {
  unfold(box);
  const controls = box.parentElement?.querySelectorAll("input, select, textarea, button") ?? [];
  const control = [...controls].find((each) => each.getClientRects().length);
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
  box.scrollIntoView({ block: "center" });
}
