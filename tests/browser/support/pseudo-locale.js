import { parse, isLiteralElement } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { allMessages, asPo } from '../../../scripts/text/extract.js';

export const PSEUDO_LOCALE = 'en-XA';

const ACCENTED = Object.fromEntries([...'aeiouAEIOU'].map((vowel, at) => [vowel, 'áéíöüÁÉÍÖÜ'[at]]));

/** Accents every vowel, and draws words out until the text is a third longer. */
function lengthened(text) {
  let owed = 0;
  return text.replace(/\S*\s*/g, (word) => {
    const accented = word.replace(/[aeiou]/gi, (vowel) => ACCENTED[vowel]);
    if (accented === word) return word; // a figure, a mark or an initial
    owed += word.length / 3;
    const added = Math.round(owed);
    owed -= added;
    return accented.replace(/[áéíöü]/i, (vowel) => vowel.repeat(1 + added));
  });
}

function translate(elements) {
  for (const element of elements) {
    if (isLiteralElement(element)) element.value = lengthened(element.value);
    for (const form of Object.values(element.options ?? {})) translate(form.value);
  }
  return elements;
}

/** Assembles the site with one more language, in which no word of the catalogue has a plain vowel. */
export function assemblePseudoSite(folder) {
  const entries = allMessages().map((entry) => ({
    ...entry,
    msgstr: [printAST(translate(parse(entry.msgid, { ignoreTag: true })))],
  }));
  mkdirSync(`${folder}-text`, { recursive: true });
  writeFileSync(`${folder}-text/${PSEUDO_LOCALE}.po`, asPo(entries, PSEUDO_LOCALE));
  execFileSync('node', ['scripts/site/assemble.js', folder, 'build/wasm/game.wasm', `${folder}-text`]);
  return folder;
}
