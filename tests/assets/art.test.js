import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { skinToneByPortrait } from '../../assets/classic/art/portraits/index.js';
import { typefaces } from '../../scripts/art/fonts.js';
import { families, spritesOf } from '../../scripts/art/sprites.js';

const data = (name) => JSON.parse(readFileSync(`data/classic/${name}.json`, 'utf8'));
const sprites = new Map((await Promise.all(families().map(spritesOf))).flat());

test('every id in data/ has its art', () => {
  const wanted = [
    ...[...data('skills'), ...data('powerups')].map(({ id }) => `effect/${id}`),
    ...Object.keys(data('glossary').trees).flatMap((tree) => [`tree/${tree}`, `tree/${tree}/small`]),
    ...data('portraits').flatMap((id) => [
      ...['calm', 'blink', 'happy', 'upset'].map((mood) => `portrait/${id}/${mood}`),
      ...['rock', 'paper', 'scissors'].flatMap((sign) => [
        `hand/${skinToneByPortrait[id]}/${sign}_hit`,
        `symbol/${skinToneByPortrait[id]}/${sign}`,
      ]),
    ]),
    ...data('intro').map(({ picture }) => picture),
    ...data('jessie').flatMap(({ boxes }) =>
      boxes.filter((box) => box.expression).map((box) => `jessie/${box.expression}`),
    ),
    ...data('tuning').tournaments.flatMap((_, index) => [
      `venue/${index + 1}/back`,
      `trophy/${index + 1}/won`,
      `trophy/${index + 1}/runner_up`,
    ]),
  ];
  assert.deepEqual(
    wanted.filter((name) => !sprites.has(name)),
    [],
  );
});

test('no two people and no two effects share a picture', () => {
  const pictures = [...sprites]
    .filter(([name]) => /^effect\/|\/calm$/.test(name))
    .map(([, pixels]) => pixels.colours.join());
  assert.ok(pictures.length >= 50 + 82);
  assert.equal(new Set(pictures).size, pictures.length);
});

test('every character of our text has a glyph in both reading fonts', () => {
  const files = ['data', 'engine', 'web'].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => /\.(json|cpp|h)$/.test(name))
      .map((name) => `${folder}/${name}`),
  );
  const used = new Set(
    files.flatMap((file) => [...readFileSync(file, 'utf8')]).filter((character) => character >= ' '),
  );
  for (const { glyphs } of typefaces().slice(0, 2)) {
    const drawn = new Set(glyphs.map(({ codePoint }) => String.fromCodePoint(codePoint)));
    assert.deepEqual(
      [...used].filter((character) => !drawn.has(character)),
      [],
    );
  }
});
