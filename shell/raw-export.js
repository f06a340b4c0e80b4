import { attempt, PREFIX } from './storage.js';
import { UNSAVED, unsaved } from './unsaved.js';

/** Half a surrogate pair would spoil the whole file. It becomes what the engine reads in its place. */
const wellFormed = (/** @type {string} */ text) =>
  new TextDecoder('utf-8', { ignoreBOM: true }).decode(new TextEncoder().encode(text));

/**
 * Everything stored or waiting to be, sound or not, as a save file of the storage kind (engine/classic/save/save_file.h);
 * null if there is nothing. It needs no engine, so it works when the game cannot start.
 */
export function rawExport() {
  /** @type {[string, string][]} */
  let stored = [];
  attempt(() => void (stored = Object.entries(localStorage)));
  /** @type {Record<string, string>} */
  const buckets = {};
  for (const [key, value] of [...stored, [UNSAVED, unsaved()]]) {
    if (key?.startsWith(PREFIX) && value !== null) buckets[wellFormed(key)] = wellFormed(value);
  }
  if (Object.keys(buckets).length === 0) return null;
  return JSON.stringify({ srps: 'storage', schemaVersion: 1, buckets }, null, 2);
}
