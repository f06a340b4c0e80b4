// Which language the player wants. watchdog.js asks too, in old browsers.
import { attempt } from './storage.js';

export const SOURCE_LANGUAGE = 'en';

/** Straight from the device's settings, since the page speaks before the game has read them. */
export const storedLanguage = () => attempt(() => JSON.parse(localStorage.srps_meta).settings.language) || '';

/**
 * The one that was chosen, or else the first of the browser's that the game has, in its own form or its general one.
 * @param {string} chosen
 * @param {string[]} translated
 */
export function preferredLanguage(chosen, translated) {
  const known = translated.concat(SOURCE_LANGUAGE);
  for (const tag of [chosen].concat(navigator.languages || [])) {
    const found = [tag, String(tag).split('-')[0]].find((each) => known.indexOf(each) >= 0);
    if (found) return found;
  }
  return SOURCE_LANGUAGE;
}
