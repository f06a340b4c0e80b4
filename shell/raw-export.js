import { localStore, PREFIX } from './storage.js';
import { tabStore } from './unsaved.js';

/** Half a surrogate pair would spoil the whole file. It becomes what the engine reads in its place. */
const wellFormed = (/** @type {string} */ text) =>
  new TextDecoder('utf-8', { ignoreBOM: true }).decode(new TextEncoder().encode(text));

/**
 * Everything stored or waiting to be, sound or not, as a save file of the storage kind (engine/account/save_file.h);
 * null if there is nothing. It needs no engine, so it works when the game cannot start.
 */
export function rawExport() {
  /** @type {Record<string, string>} */
  const buckets = {};
  for (const store of [localStore, tabStore]) {
    for (const key of store.keys()) {
      if (key.startsWith(PREFIX)) buckets[wellFormed(key)] = wellFormed(store.get(key) ?? '');
    }
  }
  if (Object.keys(buckets).length === 0) return null;
  return JSON.stringify({ srps: 'storage', schemaVersion: 1, buckets }, null, 2);
}
