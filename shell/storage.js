// localStorage, which may be full or blocked; even naming it can throw.

/** Other sites may share the origin. Every key of ours starts with this. */
export const PREFIX = 'srps_';

let isBehind = false;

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
 * @param {string} key
 * @param {string} value
 */
export function setItem(key, value) {
  const result = attempt(() => localStorage.setItem(key, value));
  isBehind = result === null;
  return result;
}

/** False if the latest write failed, so that the game in memory may be ahead of what is stored. */
export function isUpToDate() {
  return !isBehind;
}

/** Everything stored, sound or not, as a save file of the storage kind (engine/save/save_file.h); null if nothing is. */
export function rawExport() {
  return attempt(() => {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    const file = { srps: 'storage', schemaVersion: 1, buckets: Object.fromEntries(ours) };
    return ours.length > 0 ? JSON.stringify(file, null, 2) : null;
  });
}
