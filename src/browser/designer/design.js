// A design is plain data that is never changed in place, so that it can be stored and gone back to.

/**
 * A YAML value: text, or a list or a map of such.
 * @typedef {string | any[] | {[key: string]: any}} Value
 */
/** @typedef {Record<string, Value | undefined>} Values */

/**
 * @typedef {object} Design
 * @property {string} yaml Its config.
 * @property {Record<string, Value | null>} changes Those of the form that the config still lacks; null removes a key.
 * @property {Values} values What the form shows: the config as it was last read, with those changes.
 * @property {Record<string, string>} files The library's id for each name that the config may use.
 * @property {Values} shelved What is not in force: a cover or dates that are switched off, and names that are half typed.
 * @property {string} classId Of the class in the library that its pupils came from, if any.
 */

/** @typedef {{id: string, isTouched: boolean, design: Design}} Book */

export const freshId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/**
 * @param {Partial<Design>} parts
 * @returns {Book}
 */
export const newBook = (parts, isTouched = true) => ({
  id: freshId(),
  isTouched,
  design: { yaml: "", changes: {}, values: {}, files: {}, shelved: {}, classId: "", ...parts },
});

/**
 * Every text in a value, at any depth.
 * @param {unknown} value
 * @returns {string[]}
 */
export const textsIn = (value) =>
  typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(textsIn);

/** A config may name a file with its folder, but a browser knows only the name. */
export const baseName = (/** @type {string} */ path) => path.replace(/^.*[/\\]/, "");

/**
 * A file that the changes take out of use goes with them.
 * @param {Design} design
 * @param {Values} changes Undefined removes a key.
 * @param {Partial<Design>} more Its files are added to those that are there.
 * @returns {Design}
 */
export function changed(design, changes, more = {}) {
  const entries = Object.entries(changes).map(([key, value]) => [key, value ?? null]);
  const values = Object.entries({ ...design.values, ...changes }).filter(([, value]) => value !== undefined);
  const next = {
    ...design,
    ...more,
    changes: { ...design.changes, ...Object.fromEntries(entries) },
    values: Object.fromEntries(values),
  };
  const [before, after] = [design, next].map((each) => textsIn([each.values, each.shelved]).map(baseName));
  const files = Object.entries({ ...design.files, ...more.files });
  const kept = files.filter(([name]) => after.includes(name) || !before.includes(name));
  return { ...next, files: Object.fromEntries(kept) };
}

/**
 * The file's own name, unless the design has another file by that name.
 * @param {Record<string, string>} files
 * @param {{id: string, name: string}} file
 */
export function freeName(files, { id, name }) {
  let free = name;
  for (let copy = 2; free in files && files[free] !== id; copy++)
    free = name.replace(/(?=\.)|$/, ` (${copy})`);
  return free;
}

/**
 * What its files are called, before their suffixes.
 * @param {Design} design
 */
export function fileStem({ values: { output, title, volume, volumes, language } }) {
  const stem = typeof output === "string" && baseName(output).replace(/\.pdf$/i, "");
  const casing = plain(language) === "tr" || /[İı]/.test(String(title)) ? "tr" : "en";
  const words =
    typeof title === "string" ? title.toLocaleLowerCase(casing).match(/[\p{L}\p{M}\p{N}]+/gu) : null;
  // The end may be all that tells one volume from the next.
  const slug = words?.join("-").replace(/^(.{50}).+(.{9})$/u, "$1-$2");
  // The files of a series get their numbers later.
  const number = Number(volumes) > 1 ? null : plain(volume).match(/^\d+$/);
  return stem || [slug || "sudoku", number].filter(Boolean).join("-");
}

/** @param {Value | undefined} value */
export const plain = (value) =>
  typeof value === "string" ? value.trim().toLowerCase().replace(/[ _]/g, "-") : "";

/** @param {Value | undefined} value */
export const isOn = (value) =>
  typeof value === "object" || ["true", "yes", "on", "y", "1"].includes(plain(value));

/**
 * A list's entries, or those of a text with commas.
 * @param {Value | undefined} value
 * @returns {Value[]}
 */
export function entriesOf(value) {
  if (value === undefined || value === null || plain(value) === "none") return [];
  if (typeof value !== "string") return Array.isArray(value) ? value : [value];
  return /[.\n]/.test(value) ? [value] : value.split(/[,،]/).map((word) => word.trim());
}
