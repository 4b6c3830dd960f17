// The page's language: the one that was chosen, or else the browser's.
import { ask } from "../common/api.js";
import { languageName } from "../common/site.js";
import { recall } from "../common/storage.js";
import { Wording } from "../common/wording.js";
import english from "./words/en.js";

/** @type {Record<string, () => Promise<{default: Record<string, string>}>>} */
const TRANSLATIONS = {
  ar: () => import("./words/ar.js"),
  de: () => import("./words/de.js"),
  es: () => import("./words/es.js"),
  fa: () => import("./words/fa.js"),
  fr: () => import("./words/fr.js"),
  it: () => import("./words/it.js"),
  ko: () => import("./words/ko.js"),
  nl: () => import("./words/nl.js"),
  pl: () => import("./words/pl.js"),
  pt: () => import("./words/pt.js"),
  tr: () => import("./words/tr.js"),
};

const wish = recall("language") ?? new URLSearchParams(location.search).get("language");
const reply = await ask("words", { language: String(wish ?? navigator.language.split("-")[0]) });
const translation = await TRANSLATIONS[reply.language.code]?.();
/** @type {Record<string, string | undefined>} */
export const texts = { ...reply.language.texts, ...english, ...translation?.default };
export const wording = new Wording({ ...reply.language, texts });
/** @type {string[]} */
export const languages = reply.languages;

/** @type {(key: string, values?: Record<string, string | number>) => string} */
export const say = (key, values) => wording.text(key, values);

/** With the catalogue's digits, which are not every browser's choice for Arabic. */
export const locale = wording.language.code + (wording.number(0) === "٠" ? "-u-nu-arab" : "");

/** @param {unknown[]} parts Those that are not empty go on one line. */
export const joined = (parts) => parts.filter(Boolean).join(say("caption.joint"));

/** @type {(key: string, count: number) => string} */
export function counted(key, count) {
  const own = `${key}.${new Intl.PluralRules(locale).select(count)}`;
  return say(own in texts ? own : `${key}.other`, { count: count.toLocaleString(locale) });
}

/** A new key or choice needs no entry. */
const inWords = (/** @type {string} */ name) =>
  name.charAt(0).toUpperCase() + name.slice(1).replace(/_|(?<=\w\w)-/g, " ");

/** @param {string} key */
export const keyLabel = (key) => texts[`key.${key}`] ?? inWords(key);

/** @param {string} suffix What follows NAME in a file's name. */
export function partLabel(suffix) {
  const [, paper, own] = suffix.match(/^(?:\.(.+?))??((?:\.solutions|\.cover|\.cover-proof)?\.pdf)$/) ?? [];
  const label = texts[`part${own ?? suffix}`] ?? suffix;
  return joined([label, paper && choiceLabel("paper", paper)]);
}

/**
 * @param {string} key
 * @param {string} choice
 */
export function choiceLabel(key, choice) {
  if (key === "size") return wording.number(`${choice} × ${choice}`);
  if (key === "language") return languageName(choice);
  if (/^\d/.test(choice)) return wording.number(choice.replace("x", " × ").replace(/(in|mm)$/, " $1"));
  const fromCatalogue = {
    difficulty: `level.${choice}`,
    variant: `variant.${choice}`,
    require: `technique.${choice}.name`,
  }[key];
  return texts[`choice.${key}.${choice}`] ?? texts[fromCatalogue ?? `choice.${choice}`] ?? inWords(choice);
}
