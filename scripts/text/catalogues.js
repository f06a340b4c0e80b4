// Turns translators' PO files into what the page fetches.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { isLiteralElement, parse } from '@formatjs/icu-messageformat-parser';
import { po } from 'gettext-parser';
import { entriesOf, keyOf } from './extract.js';

/**
 * @typedef {import('@formatjs/icu-messageformat-parser').MessageFormatElement} Element
 * @param {string} pattern
 */
export const elementsOf = (pattern) => parse(pattern, { ignoreTag: true });

/**
 * @param {Element[]} elements
 * @returns {string[]}
 */
const slotsOf = (elements) =>
  elements.flatMap((element) => {
    if (isLiteralElement(element) || !('value' in element)) return [];
    const forms = 'options' in element ? Object.values(element.options) : [];
    return [element.value, ...forms.flatMap(({ value }) => slotsOf(value))];
  });

const plainFormOf = (/** @type {string} */ slot) =>
  slot[0].toLowerCase() + slot.slice(1).replace(/InWords$/, '');

/** Its slots, each once, whichever form they are in. */
export const factsIn = (/** @type {string} */ pattern) =>
  [...new Set(slotsOf(elementsOf(pattern)).map(plainFormOf))].sort();

/**
 * A placeholder of data/ that is capitalised or in words has its other forms too: see messageOf in the engine.
 * @param {string} slot
 */
function formsOf(slot) {
  const name = plainFormOf(slot);
  if (name === slot) return [slot];
  const cases = [name, name[0].toUpperCase() + name.slice(1)];
  return slot.endsWith('InWords') ? cases.flatMap((each) => [each, `${each}InWords`]) : cases;
}

/**
 * Throws if the translation does not parse, or has a slot that nothing would fill.
 * @param {string} english
 * @param {string} translation
 */
function check(english, translation) {
  const offered = slotsOf(elementsOf(english)).flatMap(formsOf);
  const unknown = slotsOf(elementsOf(translation)).find((slot) => !offered.includes(slot));
  if (unknown) throw new Error(`the English has no {${unknown}}`);
}

/**
 * Its translations as pairs of key and pattern, but for those that are empty or marked as needing work.
 * @param {string | Buffer} file
 * @param {string} name for an error
 * @returns {[string, string][]}
 */
export function compileCatalogue(file, name) {
  return entriesOf(po.parse(file))
    .filter(({ msgstr, comments }) => msgstr[0] && !comments?.flag?.includes('fuzzy'))
    .map((entry) => {
      try {
        check(entry.msgid, entry.msgstr[0]);
      } catch (error) {
        throw new Error(`${name}: "${entry.msgstr[0]}": ${/** @type {Error} */ (error).message}`, {
          cause: error,
        });
      }
      return [keyOf(entry), entry.msgstr[0]];
    });
}

/**
 * For each PO file, whose name is its language's tag. The page fetches `json`: the keys and then the patterns, since
 * each language compresses better by itself. It leaves out names that are the same in both.
 * @param {string} folder
 */
export function cataloguesIn(folder) {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.po')) : [];
  return names.sort().map((name) => {
    const pairs = compileCatalogue(readFileSync(`${folder}/${name}`), name);
    const changed = pairs.filter(([key, pattern]) => key !== pattern || key.includes('{'));
    const columns = [0, 1].map((column) => changed.map((pair) => pair[column]));
    return { tag: name.slice(0, -'.po'.length), pairs, json: Buffer.from(JSON.stringify(columns)) };
  });
}
