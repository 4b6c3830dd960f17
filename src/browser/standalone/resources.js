// The bundled files, the engine among them. A pack is fetched and unpacked when it is first needed.
import { coreUrl, places } from "packed:contents";
import { Refusal } from "../common/api.js";

/** @type {Map<string, Promise<Blob>>} By URL. */
const packs = new Map();

/** @type {Map<string, Blob>} Those that have been asked for, by name. */
export const loaded = new Map();

/** @param {string} url */
async function unpack(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(response.statusText);
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).blob();
}

/** @param {string} name */
export async function loadResource(name) {
  const { url, start, end } = places[name];
  const pack = packs.get(url) ?? unpack(url);
  packs.set(url, pack);
  try {
    const file = (await pack).slice(start, end);
    loaded.set(name, file);
    return file;
  } catch {
    packs.delete(url);
    const what = url === coreUrl ? "gridpress" : `the font \`${name.replace(/.*\/|\..*/g, "")}\``;
    throw Refusal.of(`${what} could not be loaded`, "connect to the internet once, and try again");
  }
}

export const loadCore = () =>
  Promise.all(
    Object.keys(places).flatMap((name) => (places[name].url === coreUrl ? loadResource(name) : [])),
  );
