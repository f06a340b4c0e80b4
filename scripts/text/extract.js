// Gathers every message of the code and of data/ as a gettext template.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { po } from 'gettext-parser';

/** @typedef {import('gettext-parser').GetTextTranslation} Entry */

const MARKERS = ['msg', 'msgIn:1c,2', 'tr', 'trIn:1c,2'];

/** Parts of one sentence, whose key says which part: see engine/classic/content/effect_words.cpp. */
const KEYS_THAT_ARE_CONTEXTS = ['verb', 'descriptor'];

/** @param {string[]} folders */
export const sourcesIn = (...folders) =>
  folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.(cpp|h|js)$/.test(name))
      .map((name) => `${folder}/${name}`)
      .sort(),
  );

/**
 * @param {string[]} files
 * @param {string[]} options
 * @returns {Entry[]}
 */
export function xgettext(files, options) {
  const common = ['--from-code=UTF-8', '--add-comments=Translators:', '--output=-'];
  // Left to itself, it reads a header as C, which has no raw strings.
  return Object.entries({ 'C++': /\.(cpp|h)$/, JavaScript: /\.js$/ }).flatMap(([language, pattern]) => {
    const sources = files.filter((file) => pattern.test(file));
    if (sources.length === 0) return [];
    const template = execFileSync('xgettext', [...common, `--language=${language}`, ...options, ...sources], {
      stdio: 'pipe',
    });
    return entriesOf(po.parse(template, { defaultCharset: 'utf-8' }));
  });
}

/** @param {import('gettext-parser').GetTextTranslations} catalogue */
export const entriesOf = (catalogue) =>
  Object.values(catalogue.translations)
    .flatMap(Object.values)
    .filter(({ msgid }) => msgid !== '');

/** @param {Entry} entry */
export const keyOf = ({ msgctxt, msgid }) => (msgctxt ? `${msgctxt}\u0004${msgid}` : msgid);

/**
 * The forms that only a rule pack's way of writing has, as messageOf gives them in the engine.
 * @param {string} text
 */
const patternOf = (text) =>
  text
    .replace(/\{(\w+):words\}/g, '{$1InWords}')
    .replace(/\{(\w+):([^/}]*)\/([^}]*)\}/g, '{$1, plural, one {$2} other {$3}}');

/**
 * Every string at or beneath one of the keys.
 * @param {unknown} value
 * @param {string[]} keys
 * @param {string[]} path of keys, and of the ids of records
 * @returns {{ text: string, path: string[] }[]}
 */
function textsIn(value, keys, path = []) {
  if (typeof value === 'string') return path.some((key) => keys.includes(key)) ? [{ text: value, path }] : [];
  return Object.entries(value ?? {}).flatMap(([key, inner]) =>
    textsIn(inner, keys, [...path, inner?.id ?? key]),
  );
}

/**
 * @param {string} folder of a mode's data, whose translatable.json lists the keys of each file that hold text
 * @returns {Entry[]}
 */
function dataEntries(folder) {
  const read = (/** @type {string} */ name) => JSON.parse(readFileSync(`${folder}/${name}`, 'utf8'));
  if (!existsSync(`${folder}/translatable.json`)) return [];
  return Object.entries(read('translatable.json')).flatMap(([name, keys]) =>
    textsIn(read(name), keys).map(({ text, path }) => ({
      msgctxt: KEYS_THAT_ARE_CONTEXTS.find((key) => key === path.at(-1)),
      msgid: patternOf(text),
      msgstr: [''],
      comments: { reference: `${folder}/${name}`, extracted: path.join(' ') },
    })),
  );
}

/** Each message once, with where it is used. */
export function allMessages() {
  const keywords = MARKERS.map((marker) => `--keyword=${marker}`);
  const ofCode = xgettext(sourcesIn('engine', 'web', 'shell'), [
    '--keyword',
    ...keywords,
    '--add-location=file',
  ]);
  const ofData = readdirSync('data').flatMap((name) => dataEntries(`data/${name}`));
  /** @type {Map<string, Entry>} */
  const entries = new Map();
  for (const entry of [...ofCode, ...ofData]) {
    // xgettext's flags are its guesses at printf formats.
    const comments = { ...entry.comments, flag: '' };
    if (!entries.has(keyOf(entry))) entries.set(keyOf(entry), { ...entry, comments });
  }
  return [...entries.values()];
}

/**
 * A PO file, or with no language a template.
 * @param {Entry[]} entries
 */
export function asPo(entries, language = '') {
  /** @type {Record<string, Record<string, Entry>>} */
  const translations = {};
  for (const entry of entries) (translations[entry.msgctxt ?? ''] ??= {})[entry.msgid] = entry;
  const headers = {
    'Project-Id-Version': 'Superhuman Rock Paper Scissors',
    Language: language,
    'Content-Type': 'text/plain; charset=UTF-8',
  };
  return po.compile({ charset: 'utf-8', headers, translations });
}
