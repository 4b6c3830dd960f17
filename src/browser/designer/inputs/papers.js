import { button } from "../../common/controls.js";
import { fill, html } from "../../common/dom.js";
import { entriesOf, plain } from "../design.js";
import { choiceLabel, say } from "../words.js";
import { menuInput } from "./menus.js";
/** @import { Value } from "../design.js" */
/** @import { Control } from "../field.js" */

/** @type {Control} A menu for the first paper, and under it any others that the book is made on too. */
export function papersInput(socket) {
  const { key, set, draft } = socket;
  /** @type {Value[]} */
  let papers = [];
  const setAll = (/** @type {Value[]} */ all, more = {}) => set(all.length > 1 ? all : all[0], more);
  const first = menuInput({
    ...socket,
    set: (value, more) =>
      setAll([...(value ? [value] : []), ...papers.slice(1).filter((paper) => paper !== value)], more),
  });
  const others = html("ul", { class: "files" });
  const adder = html("select", {
    class: "quiet",
    "aria-label": say("paper.add"),
    onchange: () => setAll([...papers, adder.value]),
  });
  const item = (/** @type {Value} */ paper) => {
    const name = choiceLabel(key.name, plain(paper));
    const remove = () => {
      adder.focus();
      setAll(papers.filter((other) => other !== paper));
    };
    return html("li", {}, [
      html("span", { class: "file-name" }, name),
      button("", remove, { icon: "cross", class: "quiet", "aria-label": say("action.remove", { name }) }),
    ]);
  };
  return {
    parts: [...first.parts, others, adder],
    show(value, fallback) {
      // A comma in a size is a decimal one.
      const stated = /\d,\d/.test(plain(value)) ? [String(value)] : entriesOf(value);
      papers = stated.length ? stated : entriesOf(fallback);
      first.show(stated[0], fallback);
      fill(others, papers.slice(1).map(item));
      const trims = draft.choices.paper ?? [];
      const free = (trims.length ? trims : (key.choices ?? [])).filter(
        (paper) => !papers.map(plain).includes(paper),
      );
      fill(
        adder,
        html("option", { value: "", hidden: true }, say("paper.add")),
        free.map((paper) => html("option", { value: paper }, choiceLabel(key.name, paper))),
      );
    },
  };
}
