import { forget, forgetLarge, recall, recallLarge, remember } from "../../common/storage.js";
import { baseName, freshId, newBook } from "../design.js";
import { joined, say } from "../words.js";
/** @import { Book, Design } from "../design.js" */
/** @import { Draft } from "../draft.js" */
/** @import { KeptBook, Library } from "./library.js" */

/**
 * The list that a design has for its pupils, if that is a file.
 * @param {Design} design
 */
export function classListOf({ values: { pupils, pupil_columns: columns }, files }) {
  const fileName = typeof pupils === "string" ? baseName(pupils) : "";
  return Object.hasOwn(files, fileName) ? { file: files[fileName], fileName, columns } : undefined;
}

/**
 * @param {KeptBook} book
 * @param {Library} library
 */
export function bookName({ name, design }, library) {
  const title = typeof design.values.title === "string" ? design.values.title : say("library.untitled");
  return name || joined([title, library.classes.get(design.classId)?.name]);
}

const stateOf = (/** @type {Book} */ { design, isTouched }) => JSON.stringify([design, isTouched]);

/** Keeps each change of the draft in the library, and never over what another tab has put there. */
export class Keeper {
  /** @type {Map<string, string>} Each book as this tab last stored or opened it. */
  #seen = new Map();
  /** @type {Map<string, string>} And as it last meant to. */
  #sent = new Map();

  /**
   * @param {Library} library
   * @param {(name: string) => void} onFork
   */
  constructor(library, onFork) {
    this.library = library;
    this.onFork = onFork;
  }

  /** The book that this tab had before it was loaded again, or else the last one of any tab. */
  async lastBook() {
    const { library } = this;
    await library.refresh();
    library.sweep();
    const carried = await this.#carryOverDraft();
    const kept = library.books.get(history.state?.book) ?? library.books.get(recall("book"));
    return carried ?? (kept && this.take(kept));
  }

  /**
   * @param {KeptBook} kept
   * @returns {Book}
   */
  take({ id, isTouched, design }) {
    const book = { id, isTouched, design };
    this.#seen.set(id, stateOf(book));
    this.#sent.set(id, stateOf(book));
    return book;
  }

  /**
   * @param {Draft} draft
   * @param {Book} before
   * @param {boolean} isEdit
   */
  keep(draft, before, isEdit) {
    const { book } = draft;
    if (history.state?.book !== book.id) history.replaceState({ book: book.id }, "");
    remember("book", book.id);
    this.#keepClass(before, book, isEdit);
    if (this.#sent.get(book.id) !== stateOf(book) || !this.library.books.has(book.id))
      this.#store(draft, book);
  }

  /**
   * @param {Draft} draft
   * @param {Book} book
   */
  async #store(draft, book, name = this.library.books.get(book.id)?.name ?? "") {
    const { library } = this;
    const entry = { ...book, name, updated: Date.now() };
    let isTaken = false;
    const earlier = this.#seen.get(book.id);
    this.#sent.set(book.id, stateOf(book));
    await library.put("books", entry, (stored) => {
      const known = [earlier, this.#seen.get(book.id), stateOf(book)];
      isTaken = stored !== undefined && !known.includes(stateOf(stored));
      if (isTaken) return undefined;
      this.#seen.set(book.id, stateOf(book));
      return { ...entry, name: stored?.name ?? name };
    });
    // Of several changes in a row, the last one makes the copy.
    if (!isTaken || this.#sent.get(book.id) !== stateOf(book)) return;
    const id = freshId();
    const copyName = say("library.copied", { name: bookName(entry, library) });
    draft.moveTo(book.id, id);
    this.#store(draft, { ...book, id }, copyName);
    this.keep(draft, draft.book, false);
    this.onFork(copyName);
  }

  /**
   * A class follows the edits of its list, and their undoing, unless it has been changed elsewhere meanwhile.
   * @param {Book} before
   * @param {Book} book
   * @param {boolean} isEdit
   */
  #keepClass(before, book, isEdit) {
    const kept = this.library.classes.get(book.design.classId);
    const [old, list] = [classListOf(before.design), classListOf(book.design)];
    if (!kept || !list || before.id !== book.id || before.design.classId !== kept.id) return;
    if (
      JSON.stringify(old) === JSON.stringify(list) ||
      kept.file !== old?.file ||
      !(isEdit || kept.editor === book.id)
    )
      return;
    const entry = { ...kept, ...list, editor: book.id, updated: Date.now() };
    this.library.put("classes", entry, (stored) => (stored && stored.file !== old.file ? undefined : entry));
  }

  /** Earlier releases kept one draft, and its files under the same stamp. */
  async #carryOverDraft() {
    const saved = recall("draft");
    if (saved?.format !== 1 || typeof saved.yaml !== "string") return undefined;
    const attachments = await recallLarge("attachments");
    /** @type {[string, Blob][]} */
    const blobs =
      attachments?.format === 1 && attachments.stamp === saved.stamp ? [...attachments.files] : [];
    const files = Object.fromEntries(blobs.map(([name, blob]) => [name, this.library.hold(name, blob).id]));
    const kept = {
      ...newBook({ yaml: saved.yaml, files }, saved.touched === true),
      name: "",
      updated: Date.now(),
    };
    await this.library.put("books", kept);
    if (!this.library.unstored.has(kept.id)) {
      forget("draft");
      forgetLarge("attachments");
    }
    return this.take(kept);
  }
}
