import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { notes as bustNotes } from '../../assets/classic/art/busts/index.js';
import { skinToneByPortrait } from '../../assets/classic/art/portraits/index.js';
import { SKIN_TONES } from '../../assets/palette.js';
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

/** Where a bust's sprite lies in its frame. `right` and `bottom` are just past it. */
function boxOf(name) {
  assert.ok(sprites.has(name), `${name} is missing`);
  const [left, top] = bustNotes[`at/${name}`].split(' ').map(Number);
  return { left, top, right: left + sprites.get(name).width, bottom: top + sprites.get(name).height };
}

/** The colour that a bust's sprite puts at a place in its frame. */
function colourAt(name, x, y) {
  const { left, top } = boxOf(name);
  return sprites.get(name).get(x - left, y - top);
}

const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);
const FACES = ['calm', 'blink', 'tell', 'lean', 'sweat', 'gloat', 'slump', 'cheer'].map(
  (mood) => `face/${mood}`,
);

test('every person has every layer of a bust, inside its frame', () => {
  const layers = data('portraits').flatMap((id) =>
    ['back', 'body', 'head', 'lifting', 'grip', ...FACES].map((layer) => `bust/${id}/${layer}`),
  );
  const overlays = [...range(0, 4).map((frame) => `bust/sweat/${frame}`), 'bust/twitch/0', 'bust/twitch/1'];
  const outside = [...layers, ...overlays].filter((name) => {
    const { left, top, right, bottom } = boxOf(name);
    return left < 0 || right > 96 || bottom > 112 || (top < 0 && !name.endsWith('/grip'));
  });
  assert.deepEqual(outside, []);
  for (const id of data('portraits')) {
    assert.equal(boxOf(`bust/${id}/body`).bottom, 112, id);
    assert.equal(
      new Set(FACES.map((face) => sprites.get(`bust/${id}/${face}`).colours.join())).size,
      FACES.length,
      id,
    );
  }
});

test('a neck has no gap however far the head moves', () => {
  for (const id of data('portraits')) {
    for (const [right, down] of [-4, 4].flatMap((x) => [-2, 7].map((y) => [x, y]))) {
      const isCovered = (x, y) =>
        colourAt(`bust/${id}/body`, x, y) ?? colourAt(`bust/${id}/head`, x - right, y - down);
      assert.ok(
        range(41, 53).every((x) => range(35, 80).every((y) => isCovered(x, y))),
        `${id} at ${right}, ${down}`,
      );
    }
  }
});

test("a sleeve hides the hand's sweatband in every pose", () => {
  for (const id of data('portraits')) {
    for (const [name, hand] of [...sprites].filter(([name]) =>
      name.startsWith(`hand/${skinToneByPortrait[id]}/`),
    )) {
      const isHidden = (x, y) => !hand.get(x, y)?.startsWith('red') || colourAt(`bust/${id}/sleeve`, x, y);
      assert.ok(
        range(0, hand.width).every((x) => range(0, hand.height).every((y) => isHidden(x, y))),
        `${id}, ${name}`,
      );
    }
  }
});

test('the close-ups, the gleams and Jessie watching have their sizes', () => {
  const sizeOf = (name) => `${sprites.get(name)?.width}×${sprites.get(name)?.height}`;
  for (const tone of Object.keys(SKIN_TONES)) {
    for (const sign of ['rock', 'paper', 'scissors'])
      assert.equal(sizeOf(`closeup/${tone}/${sign}`), '100×76');
  }
  for (const pose of [0, 1, 'cheer']) assert.equal(sizeOf(`jessie/watching/${pose}`), '28×52');
  for (const tier of range(1, 6)) {
    assert.equal(sizeOf(`trophy/${tier}/large`), `${24 + 8 * tier}×${32 + 8 * tier}`);
    for (const trophy of [`trophy/${tier}/won`, `trophy/${tier}/large`]) {
      for (const gleam of range(0, 4).map((frame) => `${trophy}/gleam/${frame}`)) {
        assert.equal(sizeOf(gleam), sizeOf(trophy));
        assert.ok(sprites.get(gleam).colours.some(Boolean), gleam);
      }
    }
  }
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
