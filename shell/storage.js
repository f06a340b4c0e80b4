// localStorage, which may be full or blocked; even naming it can throw.

/** Other sites may share the origin. Every key of ours starts with this. */
export const PREFIX = 'srps_';

/**
 * Null if it failed, and the empty string if it worked and has no result.
 * @param {() => string | null | void} use
 */
export function attempt(use) {
  try {
    const result = use();
    return result === undefined ? '' : result;
  } catch {
    return null;
  }
}

/**
 * @typedef {object} Store
 * @property {(key: string) => string | null} get
 * @property {(key: string, value: string) => boolean} set
 * @property {(key: string) => boolean} remove
 * @property {() => string[]} keys
 */

/** @type {Store} */
export const localStore = {
  get: (key) => attempt(() => localStorage.getItem(key)),
  set: (key, value) => attempt(() => localStorage.setItem(key, value)) !== null,
  remove: (key) => attempt(() => localStorage.removeItem(key)) !== null,
  keys() {
    try {
      return Object.keys(localStorage);
    } catch {
      return [];
    }
  },
};
