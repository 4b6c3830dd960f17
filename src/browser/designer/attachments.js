import { Refusal, upload } from "../common/api.js";
import { recallLarge, rememberLarge } from "../common/storage.js";

/** The files that a draft's config may name. The browser keeps them, since an engine forgets its uploads. */
export class Attachments {
  /** @type {Record<string, string>} The engine's id for each, by name. */
  ids = {};
  /** Tells which draft the stored files belong to, for another tab may have stored its own since. */
  stamp = "";
  isStored = true;
  /** @type {Map<string, Blob>} */
  #files = new Map();

  /** @param {{files?: Record<string, string>, stamp?: string}} draft As it was saved. */
  async restore({ files, stamp = "" }) {
    this.ids = { ...files };
    this.stamp = stamp;
    const stored = await recallLarge("attachments");
    if (stored?.format !== 1 || stored.stamp !== stamp) return;
    this.#files = stored.files;
    for (const [name, file] of this.#files) this.ids[name] = await upload(file);
  }

  /** @param {File[]} files */
  async add(files) {
    if (!files.length) return;
    for (const file of files) {
      const copy = await snapshot(file);
      this.ids[file.name] = await upload(copy);
      this.#files.set(file.name, copy);
    }
    await this.#store();
  }

  async clear() {
    this.ids = {};
    this.#files.clear();
    await this.#store();
  }

  async #store() {
    this.stamp = String(Math.random());
    this.isStored = await rememberLarge("attachments", { format: 1, stamp: this.stamp, files: this.#files });
  }
}

/** In megabytes, as in src/server/server.cpp. */
const LARGEST_FILE = 64;

/**
 * A chosen file only points at the disk, and cannot be read once it has been saved again or moved.
 * @param {File} file
 */
export async function snapshot(file) {
  if (file.size > LARGEST_FILE * 2 ** 20)
    throw Refusal.of(`${file.name} is over the limit of ${LARGEST_FILE} MB`, "use a smaller file");
  return new Blob([await file.arrayBuffer()]);
}
