// The player's language: its catalogue, and the library that puts messages into words. See docs/translating.md.
/* global DOWNLOADS */
import { IntlMessageFormat } from 'intl-messageformat';
import { preferredLanguage, SOURCE_LANGUAGE, storedLanguage } from './preference.js';
import { keepLanguageOffline } from './updates.js';
import { speakWith } from './words.js';

let language = SOURCE_LANGUAGE;
let wanted = SOURCE_LANGUAGE;
let hasFailed = false;
/** @type {Map<string, string>} by English pattern, after any context and U+0004, as gettext has it */
let catalogue = new Map();

export const languageInUse = () => language;
export const hasLanguageFailed = () => hasFailed;

/** Each is named in itself. */
export const languages = () =>
  [SOURCE_LANGUAGE, ...Object.keys(DOWNLOADS.languages)].map((tag) => ({
    tag,
    name: withCapital(new Intl.DisplayNames([tag], { type: 'language' }).of(tag) ?? tag),
  }));

/** @param {string} tag */
async function fetchCatalogue(tag) {
  if (tag === SOURCE_LANGUAGE) return new Map();
  /** @type {string[][]} */
  const [keys, patterns] = await (await fetch(DOWNLOADS.languages[tag])).json();
  keepLanguageOffline(tag);
  return new Map(keys.map((key, at) => [key, patterns[at]]));
}

/**
 * A catalogue that cannot be fetched leaves the language as it was.
 * @param {string} chosen a tag, or empty to follow the browser
 */
export async function chooseLanguage(chosen) {
  const tag = (wanted = preferredLanguage(chosen, Object.keys(DOWNLOADS.languages)));
  hasFailed = false;
  const fetched = tag === language ? catalogue : await fetchCatalogue(tag).catch(() => null);
  if (tag !== wanted) return;
  hasFailed = !fetched;
  if (fetched) [catalogue, language] = [fetched, tag];
  document.documentElement.lang = language;
}

export function loadLanguage() {
  speakWith((pattern, slots) => format('', pattern, slots));
  return chooseLanguage(storedLanguage());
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
