// The player's language: its catalogue, and the library that puts messages into words. See docs/translating.md.
/* global DOWNLOADS */
import { IntlMessageFormat } from 'intl-messageformat';
import { downloadAll } from './download.js';
import { speakWith } from './words.js';

const SOURCE_LANGUAGE = 'en';

let language = SOURCE_LANGUAGE;
/** @type {Map<string, string>} by English pattern, after any context and U+0004, as gettext has it */
let catalogue = new Map();

/** The first of the browser's languages that the game has, in its own form or else its general one. */
function preferredLanguage() {
  const wanted = navigator.languages.flatMap((tag) => [tag, tag.split('-')[0]]);
  return wanted.find((tag) => tag === SOURCE_LANGUAGE || tag in DOWNLOADS.languages) ?? SOURCE_LANGUAGE;
}

/** A catalogue that cannot be fetched leaves the game in English. */
export async function loadLanguage() {
  speakWith((pattern, slots) => format('', pattern, slots));
  const preferred = preferredLanguage();
  if (preferred === SOURCE_LANGUAGE) return;
  try {
    const [file] = downloadAll([DOWNLOADS.languages[preferred]], () => {});
    catalogue = new Map(JSON.parse(new TextDecoder().decode(await file)));
    document.documentElement.lang = language = preferred;
  } catch (error) {
    console.info(`No ${preferred} here:`, error);
  }
}

/**
 * A message that the catalogue lacks is said in English.
 * @param {string} context
 * @param {string} pattern
 * @param {import('./words.js').Slots} [slots]
 */
export function format(context, pattern, slots) {
  const translation = catalogue.get(context ? `${context}\u0004${pattern}` : pattern);
  const [text, locale] = translation ? [translation, language] : [pattern, SOURCE_LANGUAGE];
  // Most have no slots, and the first formatter to be made takes long enough to delay the title.
  if (!/[{']/.test(text)) return text;
  return String(new IntlMessageFormat(text, locale, undefined, { ignoreTag: true }).format(slots));
}

/** @param {string} text */
export const withCapital = (text) =>
  text.replace(/^[¡¿]?\p{L}/u, (letter) => letter.toLocaleUpperCase(language));
