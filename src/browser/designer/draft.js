import { Refusal, ask, problemsOf } from "../common/api.js";
import { recall, remember } from "../common/storage.js";
import { Attachments, textOf } from "./attachments.js";
/** @import { Problem } from "../common/types.js" */

/**
 * A YAML value: text, or a list or a map of such.
 * @typedef {string | any[] | {[key: string]: any}} Value
 */

/** The config that is being designed. Its text is the one truth; the engine reads and edits it. */
export class Draft {
  yaml = "";
  /** Of the file that it came from, if any, without the extension. */
  name = "";
  /** @type {Record<string, Value | undefined>} */
  values = {};
  /** @type {Record<string, Value | undefined>} Those of the template. */
  defaults = {};
  attachments = new Attachments();
  /** Whether it holds work of the user's own. */
  touched = false;
  /** @type {Problem[]} Why the text could not be read or edited. */
  problems = [];
  /** Resolves once the text has caught up with every change. */
  settled = Promise.resolve();

  /** @type {Record<string, Value | null>} */
  #changes = {};
  #version = 0;
  #isStored = true;

  /** @param {(changed?: string[]) => void} onChange Told which keys changed, where that is known. */
  constructor(onChange) {
    this.onChange = onChange;
    window.addEventListener("beforeunload", (event) => {
      if (this.touched && !(this.#isStored && this.attachments.isStored)) event.preventDefault();
    });
  }

  /** Takes up the last visit's draft, and says whether there was one. */
  async restore() {
    const saved = recall("draft");
    if (saved?.format !== 1 || typeof saved.yaml !== "string") return false;
    await this.attachments.restore(saved);
    this.replace(saved.yaml, {}, saved.touched === true);
    return true;
  }

  /** @param {Record<string, Value>} values Those of a preset. */
  startFrom(values) {
    this.name = "";
    this.attachments = new Attachments();
    this.replace("", values, false);
  }

  /**
   * The last design's files go, or its class list might stand in for this one's.
   * @param {File[]} files A config, and the files that it names.
   */
  async open(files) {
    const { file: config, text } = await configAmong(files);
    const attachments = new Attachments();
    await attachments.add(files.filter((file) => file !== config));
    this.name = config.name.replace(/\.\w+$/, "");
    this.attachments = attachments;
    this.replace(text);
  }

  /** @param {File[]} files */
  async attach(files) {
    await this.attachments.add(files);
    this.touched = true;
    this.#send();
  }

  /**
   * @param {string} key
   * @param {Value | undefined} value
   */
  set(key, value) {
    this.values[key] = value;
    this.#changes[key] = value ?? null;
    this.touched = true;
    this.#send([key]);
  }

  /**
   * @param {string} yaml
   * @param {Record<string, Value>} changes
   */
  replace(yaml, changes = {}, touched = true) {
    this.yaml = yaml;
    this.#changes = { ...changes };
    this.touched = touched;
    this.#send();
  }

  /**
   * Which of the config's sections a line lies in, from 1; 0 for a line outside them.
   * @param {number} line From 1.
   */
  sectionAt(line) {
    const above = this.yaml.split("\n").slice(0, line).join("\n");
    const block = above.match(/^sections *:.*((\n([ #-].*)?)*)$(?![^])/im)?.[1] ?? "";
    const dash = block.match(/\n *-/)?.[0];
    return dash ? block.split(dash).length - 1 : 0;
  }

  /** What the engine's jobs call a draft. */
  get request() {
    return { yaml: this.yaml, files: this.attachments.ids };
  }

  /**
   * Only the reply to the latest change counts, so each request carries all changes that the text lacks.
   * @param {string[]} [changed]
   */
  #send(changed) {
    const version = ++this.#version;
    const catchUp = async () => {
      if (version !== this.#version) return;
      const edited = await ask("edit", { yaml: this.yaml, changes: this.#changes }).then(
        (reply) => ({ ...reply, problems: [] }),
        (error) => ({ problems: problemsOf(error) }),
      );
      if (version !== this.#version) return;
      Object.assign(this, edited);
      if (!this.problems.length) this.#changes = {};
      await this.#save();
      this.onChange(changed);
    };
    this.settled = this.settled.then(catchUp);
  }

  async #save() {
    const { touched, attachments } = this;
    const saved = { format: 1, ...this.request, stamp: attachments.stamp, touched };
    if (recall("draft")?.stamp !== saved.stamp) await attachments.store();
    this.#isStored = remember("draft", saved);
  }
}

/**
 * A template and a language are YAML too, but the config names them.
 * @param {File[]} files
 */
async function configAmong(files) {
  const yamlFiles = files.filter(({ name }) => /\.ya?ml$/i.test(name));
  if (!yamlFiles.length && /\.zip$/i.test(files[0].name))
    throw Refusal.of(`${files[0].name} is a zip`, "unpack it, and choose all that is in its folder `design`");
  const candidates = await Promise.all(
    (yamlFiles.length ? yamlFiles : [files[0]]).map(async (file) => ({ file, text: await textOf(file) })),
  );
  const isNamed = (/** @type {File} */ file) =>
    candidates.some((other) => other.file !== file && other.text.replace(/#.*/g, "").includes(file.name));
  return candidates.find(({ file }) => !isNamed(file)) ?? candidates[0];
}
