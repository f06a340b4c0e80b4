import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { compileCatalogue, elementsOf, factsIn } from '../../scripts/text/catalogues.js';
import { allMessages, asPo, keyOf, sourcesIn, xgettext } from '../../scripts/text/extract.js';

const messages = allMessages();
const patterns = new Set(messages.map(({ msgid }) => msgid));

const compiled = (msgid, translation, more = {}) =>
  compileCatalogue(asPo([{ msgid, msgstr: [translation], ...more }], 'xx'), 'xx.po');

test('every message is sound MessageFormat', () => {
  assert.ok(patterns.size > 1500);
  for (const pattern of patterns) assert.doesNotThrow(() => elementsOf(pattern), pattern);
});

test('a raw string in a header is gathered whole', () => {
  assert.ok(patterns.has('"{id}" is not a known id'));
});

test('no message is a piece to be stuck onto another', () => {
  assert.deepEqual(
    [...patterns].filter((pattern) => pattern !== pattern.trim()),
    [],
  );
});

test("no words in the screens' code are outside the catalogue", () => {
  // What gfx has to say is of faults in the program.
  const literals = xgettext(
    sourcesIn('web').filter((file) => !file.startsWith('web/gfx/')),
    ['--extract-all'],
  );
  const missed = literals.filter(
    ({ msgid }) => /^[A-Z][a-z]+[ .!?:]|^[A-Z][a-z]+$|^ [a-z]/.test(msgid) && !patterns.has(msgid),
  );
  assert.deepEqual(
    missed.map(({ msgid, comments }) => `${comments.reference}: ${msgid}`),
    [],
  );
});

test("a rule pack's forms reach translators as MessageFormat", () => {
  assert.ok(
    [...patterns].some((pattern) =>
      pattern.includes('{SeasonsInWords} {seasons, plural, one {year} other {years}}'),
    ),
  );
});

for (const name of readdirSync('data/text')) {
  const catalogue = new Map(compileCatalogue(readFileSync(`data/text/${name}`), name));
  const keys = new Set(messages.map(keyOf));

  test(`${name} translates every message`, () => {
    const missing = [...keys].filter((key) => !catalogue.has(key));
    assert.ok(
      missing.length === 0,
      `Run scripts/messages, then fill in the ${missing.length} empty or fuzzy entries of ${name}:\n${missing.slice(0, 20).join('\n')}`,
    );
  });

  test(`${name} has no stale message: scripts/messages removes them`, () => {
    assert.deepEqual(
      [...catalogue.keys()].filter((key) => !keys.has(key)),
      [],
    );
  });

  test(`${name} leaves out no slot`, () => {
    for (const message of messages.filter((each) => catalogue.has(keyOf(each))))
      assert.deepEqual(factsIn(catalogue.get(keyOf(message))), factsIn(message.msgid), message.msgid);
  });
}

test('a translation is kept under its context, unless it is empty or needs work', () => {
  assert.deepEqual(compiled('Won', 'Ganada', { msgctxt: 'round' }), [['round\u0004Won', 'Ganada']]);
  assert.deepEqual(compiled('Won', ''), []);
  assert.deepEqual(compiled('Won', 'Ganada', { comments: { flag: 'fuzzy' } }), []);
});

test('a translation that could not be filled in is refused', () => {
  assert.throws(
    () => compiled('Round {round}', 'Ronda {ronda}'),
    /xx\.po: "Ronda \{ronda\}": the English has no \{ronda\}/,
  );
  assert.throws(() => compiled('Round {round}', 'Ronda {round'), /xx\.po: "Ronda \{round"/);
  assert.throws(() => compiled('{n} wins', '{n, plural, one {una} other {{m}}}'), /has no \{m\}/);
  assert.equal(compiled('{SeasonsInWords} years', 'Van {seasonsInWords} ({seasons})').length, 1);
});
