// Usage: node pack.js BUILD_FOLDER LICENCES_FOLDER OUTPUT_FOLDER
// Packs the compiled engine, the resources and the pages into gridpress.html and site/.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** A resource of more bytes gets a pack of its own, which is loaded only when it is needed. */
const LARGE = 1_000_000;

const [build, licences, output] = process.argv.slice(2);
const root = fileURLToPath(new URL("../..", import.meta.url));
const browser = (/** @type {string} */ name) => path.join(root, "src/browser", name);
const hashOf = (/** @type {string | Buffer} */ bytes) =>
  createHash("sha256").update(bytes).digest("hex").slice(0, 12);

/**
 * @param {string} entry
 * @param {"esm" | "iife"} format
 * @param {Record<string, string>} modules File name and source of each `packed:NAME` that it imports.
 */
function bundle(entry, format = "esm", modules = {}) {
  const aliases = Object.entries(modules).map(([file, source]) => {
    fs.writeFileSync(path.join(build, file), source);
    return `--alias:packed:${path.parse(file).name}=${path.join(build, file)}`;
  });
  const flags = [
    "--bundle",
    "--minify",
    "--charset=utf8",
    `--format=${format}`,
    "--log-level=warning",
    ...aliases,
  ];
  return execFileSync("esbuild", [browser(entry), ...flags], { encoding: "utf8", maxBuffer: Infinity });
}

/**
 * @param {string} name What the engine calls the folder.
 * @param {string} folder
 * @returns {[string, Buffer][]}
 */
const filesIn = (name, folder = path.join(root, name)) =>
  fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const [inner, file] = [`${name}/${entry.name}`, path.join(folder, entry.name)];
    return entry.isDirectory() ? filesIn(inner, file) : [[inner, fs.readFileSync(file)]];
  });

/** @param {[string, Buffer][]} files */
function packOf(files) {
  const input = Buffer.concat(files.map(([, contents]) => contents));
  // Its gzip is a sixteenth smaller than Node's best.
  const bytes = execFileSync("libdeflate-gzip", ["-12", "-c"], { input, maxBuffer: Infinity });
  let end = 0;
  const places = files.map(([name, { length }]) => ({ name, start: end, end: (end += length) }));
  // Not .gz, which some hosts would have the browser unpack.
  return { file: `${hashOf(bytes)}.pack`, bytes, places };
}

/** The core comes first. */
function makePacks() {
  /** @type {[string, Buffer][]} */
  const resources = [
    ...["color", "config/printers", "fonts", "templates"].flatMap((name) => filesIn(name)),
    ...filesIn("bundles", path.join(build, "share/gridpress/bundles")),
    ...filesIn("licences", licences),
    ["browser/player/book.html", fs.readFileSync(browser("player/book.html"))],
  ];
  const engine = fs.readFileSync(path.join(build, "engine.js"), "utf8");
  const core = packOf([
    ["engine.wasm", fs.readFileSync(path.join(build, "engine.wasm"))],
    ["worker.js", Buffer.from(bundle("standalone/worker.js", "iife", { "engine.cjs": engine }))],
    [
      "index",
      Buffer.from(
        resources
          .map(([name]) => name)
          .sort()
          .join("\n"),
      ),
    ],
    ...resources.filter(([, { length }]) => length <= LARGE),
  ]);
  return [core, ...resources.filter(([, { length }]) => length > LARGE).map((file) => packOf([file]))];
}

const packs = makePacks();

/** @param {boolean} isSite */
function scriptFor(isSite) {
  const urls = packs.map(({ file, bytes }) =>
    isSite ? file : `data:application/gzip;base64,${bytes.toString("base64")}`,
  );
  const places = packs.flatMap((pack, index) =>
    pack.places.map(
      ({ name, start, end }) =>
        `${JSON.stringify(name)}: {url: urls[${index}], start: ${start}, end: ${end}}`,
    ),
  );
  const contents = `const urls = ${JSON.stringify(urls)};
    export const places = {${places}}, coreUrl = urls[0], isSite = ${isSite};`;
  return bundle("standalone/main.js", "esm", { "contents.js": contents });
}

/**
 * @param {string} scriptElement
 * @param {string} links Any beside the icon's.
 */
function page(scriptElement, links = "") {
  const icon = `<link rel="icon" href="data:image/svg+xml;base64,${fs.readFileSync(browser("icon.svg"), "base64")}" />`;
  return fs
    .readFileSync(browser("standalone/index.html"), "utf8")
    .replace("<!-- LINKS -->", icon + links)
    .replace("/* STYLES */", () => bundle("pages.css"))
    .replace("<!-- SCRIPT -->", () => scriptElement);
}

function siteFiles() {
  // A first visit fetches the page twice, once to keep it, so the script is a file of its own.
  const script = scriptFor(true);
  const scriptFile = `${hashOf(script)}.js`;
  const index = page(
    `<script type="module" src="${scriptFile}"></script>`,
    '<link rel="manifest" href="manifest.json" /><link rel="apple-touch-icon" href="icon-192.png" />',
  );
  /** @type {[string, string | Buffer][]} */
  const small = [
    [scriptFile, script],
    ["manifest.json", fs.readFileSync(browser("standalone/manifest.json"))],
  ];
  for (const size of [192, 512])
    small.push([`icon-${size}.png`, execFileSync("rsvg-convert", [`--width=${size}`, browser("icon.svg")])]);
  const [coreFile, ...laterFiles] = packs.map(({ file }) => file);
  const firstFiles = [coreFile, ...small.map(([name]) => name)];
  const site = Object.entries({ scriptFile, firstFiles, laterFiles, version: hashOf(index) })
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join("");
  return new Map([
    ["index.html", index],
    ["service-worker.js", bundle("standalone/service-worker.js", "iife", { "site.js": site })],
    ...small,
    ...packs.map(({ file, bytes }) => /** @type {const} */ ([file, bytes])),
  ]);
}

const site = siteFiles();
fs.rmSync(path.join(output, "site"), { recursive: true, force: true });
fs.mkdirSync(path.join(output, "site"), { recursive: true });
for (const [name, bytes] of site) fs.writeFileSync(path.join(output, "site", name), bytes);
fs.writeFileSync(
  path.join(output, "gridpress.html"),
  page(`<script type="module">${scriptFor(false)}</script>`),
);
