import { Refusal, ask, upload } from "../common/api.js";
import { recallLarge, rememberLarge } from "../common/storage.js";

/** The files that a draft's config may name. The browser keeps them, since an engine forgets its uploads. */
export class Attachments {
  /** @type {Record<string, string>} The engine's id for each, by name. */
  ids = {};
  /** Changes with the files. It tells whether those in storage are a draft's own, or another tab's. */
  stamp = String(Math.random());
  isStored = true;
  /** @type {Map<string, Blob>} */
  #files = new Map();

  /** @param {{files?: Record<string, string>, stamp?: string}} draft As it was saved. */
  async restore({ files, stamp }) {
    this.ids = { ...files };
    const stored = await recallLarge("attachments");
    if (stored?.format !== 1 || stored.stamp !== stamp) return;
    this.stamp = stored.stamp;
    this.#files = stored.files;
    for (const [name, file] of this.#files) this.ids[name] = await upload(file);
  }

  /** @param {File[]} files */
  async add(files) {
    for (const file of files) {
      const copy = await snapshot(file);
      this.ids[file.name] = await upload(copy);
      this.#files.set(file.name, copy);
      this.stamp = String(Math.random());
    }
  }

  async store() {
    this.isStored = await rememberLarge("attachments", { format: 1, stamp: this.stamp, files: this.#files });
  }
}

/** In megabytes, as in src/server/server.cpp. */
const LARGEST_FILE = 64;

/**
 * A chosen file only points at the disk, and cannot be read once it has been saved again or moved.
 * @param {File} file
 */
async function snapshot(file) {
  if (file.size > LARGEST_FILE * 2 ** 20)
    throw Refusal.of(`${file.name} is over the limit of ${LARGEST_FILE} MB`, "use a smaller file");
  return new Blob([await file.arrayBuffer()]);
}

/**
 * Whatever its encoding.
 * @param {File} file
 * @returns {Promise<string>}
 */
export const textOf = async (file) =>
  ask("open", { id: await upload(await snapshot(file)), name: file.name });
