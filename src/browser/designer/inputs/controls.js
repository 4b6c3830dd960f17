// Which control each key gets. One that is not named here gets the control for its sort of value.
import { artworkInput } from "./artwork.js";
import { chipsInput, levelsInput, rangeInput, switchInput, textInput } from "./basic.js";
import { classInput } from "./class.js";
import { coverInput } from "./cover.js";
import { datesInput } from "./dates.js";
import { filesInput } from "./files.js";
import { pagesInput, sectionsInput } from "./lists.js";
import { fontsInput, symbolsInput, templateInput } from "./looks.js";
import { marginsInput, menuInput } from "./menus.js";
import { papersInput } from "./papers.js";
import { linesInput, proseInput } from "./wording.js";
/** @import { Value } from "../design.js" */
/** @import { Control, Key } from "../field.js" */

/** @type {Record<string, Control>} */
const BY_SORT = {
  boolean: switchInput,
  choice: menuInput,
  choices: chipsInput,
  "open-choice": menuInput,
  file: filesInput,
  files: filesInput,
};

/**
 * @param {Key[]} keys
 * @param {(key: Key) => Value} inherited What a section gets where it says nothing.
 * @returns {(key: Key) => Control}
 */
export function controlsFor(keys, inherited) {
  /** @type {Record<string, Control>} */
  const byName = {
    difficulty: levelsInput,
    clues: rangeInput,
    rating: rangeInput,
    sections: (socket) =>
      sectionsInput(
        socket,
        keys.filter((key) => key.inSections),
        inherited,
      ),
    template: templateInput,
    paper: papersInput,
    margins: marginsInput,
    symbols: symbolsInput,
    words: linesInput,
    front: pagesInput,
    back: pagesInput,
    artwork: artworkInput,
    instructions: proseInput,
    quotes: linesInput,
    fonts: fontsInput,
    dates: datesInput(keys.find(({ name }) => name === "difficulty")?.choices ?? []),
    pupils: classInput,
    cover: coverInput,
  };
  return (key) => key.control ?? byName[key.word ?? key.name] ?? BY_SORT[key.value] ?? textInput;
}
