/**
 * Browsers may refuse storage (private windows, a full quota). The page then works without a memory.
 * @param {(store: Storage) => unknown} use
 * @returns {any}
 */
function withStore(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/**
 * Undefined if nothing readable is stored.
 * @param {string} name
 */
export const recall = (name) => withStore((store) => JSON.parse(store.getItem(`gridpress:${name}`) ?? ""));

/**
 * @param {string} name
 * @param {unknown} value
 */
export const remember = (name, value) =>
  withStore((store) => store.setItem(`gridpress:${name}`, JSON.stringify(value)));

/** @param {string} name */
export const forget = (name) => withStore((store) => store.removeItem(`gridpress:${name}`));
