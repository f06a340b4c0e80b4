import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deflateRawSync } from 'node:zlib';
import { notes as bustNotes } from '../../assets/classic/art/busts/index.js';
import { notes as championNotes } from '../../assets/classic/art/champions/index.js';
import { CAST } from '../../assets/classic/art/portraits/cast.js';
import { skinToneByPortrait } from '../../assets/classic/art/portraits/index.js';
import { RIVALS } from '../../assets/classic/art/portraits/rivals.js';
import { PALETTE, SKIN_TONES } from '../../assets/palette.js';
import { typefaces } from '../../scripts/art/fonts.js';
import { artFiles } from '../../scripts/art/pack.js';
import { families, spritesOf } from '../../scripts/art/sprites.js';

const data = (name) => JSON.parse(readFileSync(`data/classic/${name}.json`, 'utf8'));
const sprites = new Map((await Promise.all(families().map(spritesOf))).flat());
const everyone = [...data('portraits'), ...data('roster').map(({ id }) => id)];

test('every id in data/ has its art', () => {
  const wanted = [
    ...[...data('skills'), ...data('powerups')].map(({ id }) => `effect/${id}`),
    ...Object.keys(data('glossary').trees).flatMap((tree) => [`tree/${tree}`, `tree/${tree}/small`]),
    ...everyone.flatMap((id) => [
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
  assert.ok(pictures.length >= 149 + 82);
  assert.equal(new Set(pictures).size, pictures.length);
});

test('no two people have the same skull, jaw, hair, eyes and outfit', () => {
  const looks = [...CAST, ...RIVALS].map(({ skull, jaw, hair, eyes, outfit }) =>
    [skull, jaw, hair, eyes, outfit].join(),
  );
  assert.equal(new Set(looks).size, everyone.length);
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
  const layers = everyone.flatMap((id) =>
    ['back', 'body', 'head', ...(id.startsWith('npc_') ? [] : ['lifting', 'grip']), ...FACES].map(
      (layer) => `bust/${id}/${layer}`,
    ),
  );
  const overlays = [...range(0, 4).map((frame) => `bust/sweat/${frame}`), 'bust/twitch/0', 'bust/twitch/1'];
  const outside = [...layers, ...overlays].filter((name) => {
    const { left, top, right, bottom } = boxOf(name);
    return left < 0 || right > 96 || bottom > 112 || (top < 0 && !name.endsWith('/grip'));
  });
  assert.deepEqual(outside, []);
  for (const id of everyone) {
    assert.equal(boxOf(`bust/${id}/body`).bottom, 112, id);
    assert.equal(
      new Set(FACES.map((face) => sprites.get(`bust/${id}/${face}`).colours.join())).size,
      FACES.length,
      id,
    );
  }
});

test('a neck has no gap however far the head moves', () => {
  for (const id of everyone) {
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
  for (const id of everyone) {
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

test('the close-ups, the gleams and Jessie have their sizes', () => {
  const sizeOf = (name) => `${sprites.get(name)?.width}×${sprites.get(name)?.height}`;
  for (const tone of Object.keys(SKIN_TONES)) {
    for (const sign of ['rock', 'paper', 'scissors'])
      assert.equal(sizeOf(`closeup/${tone}/${sign}`), '100×76');
  }
  for (const pose of [0, 1, 'cheer']) assert.equal(sizeOf(`jessie/watching/${pose}`), '28×52');
  assert.equal(sizeOf('jessie/jazzhands'), '48×48');
  for (const frame of [0, 1]) assert.equal(sizeOf(`jessie/jazz/${frame}`), '140×112');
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

test('each champion has a figure, a looping mote and four colours from dark to light', () => {
  const brightness = (rgb) => 3 * (rgb >> 16) + 6 * ((rgb >> 8) & 255) + (rgb & 255);
  for (const { id } of data('roster').slice(-8)) {
    const figure = sprites.get(`champion/${id}/figure`);
    assert.ok(figure.width <= 140 && figure.height <= 150, id);
    assert.ok(figure.colours.slice(-figure.width).filter(Boolean).length >= 50, `${id} is cut flat`);
    const motes = range(0, 4).map((frame) => sprites.get(`champion/${id}/mote/${frame}`));
    assert.ok(
      motes.every(({ width, height }) => width <= 16 && height <= 16),
      id,
    );
    assert.ok(new Set(motes.map(({ colours }) => colours.join())).size >= 3, id);
    const colours = championNotes[`champion/${id}/colours`].split(' ').map(Number);
    assert.equal(colours.filter((rgb) => [...PALETTE.values()].includes(rgb)).length, 4, id);
    assert.deepEqual(
      colours,
      colours.toSorted((a, b) => brightness(a) - brightness(b)),
      id,
    );
  }
});

/** Reads a bundle's art as web/gfx/art.cpp does. */
function unpacked(files) {
  const catalogue = JSON.parse(files['art.json']);
  const numbers = (column) => column.split(' ').map(Number);
  let read = 0;
  const nextByte = () => files['pixels.bin'][read++];
  const nextPictures = ({ widths, heights }) => {
    const rows = numbers(heights);
    return numbers(widths).map((width, at) => {
      const pixels = [];
      while (pixels.length < width * rows[at]) {
        const code = nextByte();
        const [back, length] = code < 192 ? [1, code - 126] : [width, code - 188];
        if (code < 128) pixels.push(code);
        else for (let left = length; left > 0; left--) pixels.push(pixels[pixels.length - back]);
      }
      return pixels;
    });
  };
  const [glyphs, stencils] = [catalogue.fonts.flatMap(nextPictures), nextPictures(catalogue)];
  const pictures = numbers(catalogue.stencils).map((stencil, at) => ({
    name: catalogue.sprites[at],
    pixels: stencils[stencil],
    colours: Array.from({ length: nextByte() }, nextByte),
  }));
  assert.equal(read, files['pixels.bin'].length);
  assert.equal(
    [...glyphs, ...stencils].reduce((sum, { length }) => sum + length, 0),
    Number(catalogue.area),
  );
  return { glyphs, pictures, area: Number(catalogue.area) };
}

test('packed art is small, and unpacks to the same pictures', async () => {
  const palette = [null, ...PALETTE.keys()];
  for (const [bundle, fonts] of [
    ['shared', typefaces()],
    ['classic', []],
  ]) {
    const files = await artFiles(bundle, fonts);
    const { glyphs, pictures, area } = unpacked(files);
    assert.deepEqual(
      glyphs.map((pixels) => pixels.map((place) => palette[place]).join()),
      fonts.flatMap((font) => font.glyphs.map(({ pixels }) => pixels.colours.join())),
    );
    for (const { name, pixels, colours } of pictures) {
      const wanted = sprites.get(name).colours;
      assert.ok(
        wanted.every((colour, at) => colour === palette[pixels[at] && colours[pixels[at] - 1]]),
        name,
      );
      assert.ok(pixels[0] <= 1, `${name} has its top-left colour first`);
    }
    assert.ok(area < 8e6);
    assert.ok(deflateRawSync(Buffer.concat(Object.values(files))).length < 540e3);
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
