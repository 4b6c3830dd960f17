// What gridpress is, and the licences of what it is built from.
import { ask, problemText, problemsOf } from "../common/api.js";
import { byId, fill, html } from "../common/dom.js";
import { drawTop } from "../common/site.js";

/** @typedef {{name: string, text: string}} Licence */

/** @type {{version: string, fonts: Licence[], libraries: Licence[]}} */
const { version, fonts, libraries } = await ask("about", {});

/** @param {Licence[]} licences */
const folds = (licences) =>
  licences
    .sort((a, b) => a.name.localeCompare(b.name))
    .map(({ name, text }) =>
      html("details", {}, html("summary", {}, name), html("pre", { tabindex: 0 }, text)),
    );

const signature = html("p", { id: "signature" }, "Working it out…");
const showSignature = () =>
  ask("signature", {}).then(
    (text) => fill(signature, html("code", {}, text)),
    (error) => signature.replaceWith(...problemsOf(error).map((problem) => problemText(problem))),
  );
const signatureFold = html(
  "details",
  {},
  html("summary", {}, "Seed signature"),
  html("p", {}, "Two copies of gridpress with the same signature make the same puzzles from a seed."),
  signature,
);
signatureFold.addEventListener("toggle", showSignature, { once: true });

drawTop("about");
fill(
  byId("about"),
  html("h2", {}, `gridpress ${version}`),
  html("p", {}, "Printable sudoku worksheets and books. Every puzzle has exactly one solution."),
  html(
    "p",
    {},
    "All of the work is done on this computer. Names, pictures and designs are sent nowhere, and the design " +
      "that you are working on is kept in this browser.",
  ),
  signatureFold,
  html("h3", {}, "Fonts"),
  html("p", {}, "You may print and sell books that are set in these."),
  folds(fonts),
  html("h3", {}, "Libraries"),
  html(
    "p",
    {},
    libraries.length
      ? "These are built in, unchanged, from the sources that Debian publishes. This software is based in part " +
          "on the work of the Independent JPEG Group. The source of gridpress can be built again with other " +
          "versions of them."
      : "This copy uses the libraries that are installed on this computer, which come with their own licences.",
  ),
  folds(libraries),
);
