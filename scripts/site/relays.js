import { readFileSync } from 'node:fs';

/** Only what can stand in a content security policy as it is. */
const RELAY = /^wss?:\/\/[\w.-]+(:\d+)?(\/[\w./-]*)?$/;

/**
 * @param {string} file a JSON list of addresses, which may be empty or blank
 * @returns {string[]}
 */
export function relaysIn(file) {
  const relays = JSON.parse(readFileSync(file, 'utf8').trim() || '[]');
  if (!Array.isArray(relays)) throw new Error(`${file} is not a list`);
  const wrong = relays.find((relay) => !RELAY.test(relay));
  if (wrong !== undefined)
    throw new Error(`${file}: ${JSON.stringify(wrong)} is not an address like wss://relay.example`);
  return [...new Set(relays)];
}
