import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { notes } from '../../assets/circuit/art/hands/index.js';
import { families, spritesOf } from '../../scripts/art/sprites.js';

const data = (name) => JSON.parse(readFileSync(`data/circuit/${name}.json`, 'utf8'));
const spritesIn = async (...bundles) => (await Promise.all(families(bundles).map(spritesOf))).flat();
const sprites = new Map(await spritesIn('circuit'));
const SIGNS = ['rock', 'paper', 'scissors'];

test("every id in the Circuit's data has its art", () => {
  const wanted = [
    ...data('rings').flatMap(({ id }) => [`ring/${id}`, `band/${id}/lit`, `band/large/${id}/lit`]),
    ...data('foes').flatMap(({ id, tone, element }) => [
      `foe/${id}`,
      `foe/${id}/hurt`,
      `element/${element}`,
      ...SIGNS.map((sign) => `grip/${tone}/${sign}`),
    ]),
    ...data('worlds').flatMap(({ id }) => [`world/${id}`, `world/${id}/glow/1`, `portal/${id}`]),
    ...data('conditions').map(({ id }) => `condition/${id}`),
    ...data('tempers').map(({ id }) => `temper/${id}`),
    ...data('relics').map(({ id }) => `relic/${id}`),
    ...Object.entries({
      packs: 'pack',
      paths: 'path',
      skills: 'skill',
      crew: 'crew',
      events: 'event',
    }).flatMap(([file, folder]) => data(file).map(({ id }) => `${folder}/${id}`)),
    ...data('wardrobe').map(({ id, kind }) => (kind === 'cuff' ? `cuff/large/${id}` : 'bighand/glove')),
    ...[...data('lessons'), ...data('story')].map(({ mood }) => `guide/${mood}`),
  ];
  assert.deepEqual(
    wanted.filter((name) => !sprites.has(name)),
    [],
  );
});

test('no sprite of the Circuit takes the name of one in another bundle', async () => {
  assert.deepEqual(
    (await spritesIn('shared', 'classic')).map(([name]) => name).filter((name) => sprites.has(name)),
    [],
  );
});

test('no two rings share a picture, and no two foes a silhouette', () => {
  const rings = data('rings').map(({ id }) => sprites.get(`ring/${id}`).colours.join());
  assert.equal(new Set(rings).size, rings.length);
  const outlines = data('foes').map(({ id }) => sprites.get(`foe/${id}`).colours.map(Boolean).join());
  assert.equal(new Set(outlines).size, outlines.length);
});

test('each pose shows, on the hand, every knuckle that its stance fires', () => {
  const FINGERS = ['index', 'middle', 'ring', 'little'];
  for (const { sign, pose = sign, fingers, rows } of data('hand').stances) {
    const places = notes[`knuckles/${pose}`].split(' ').map(Number);
    for (let knuckle = 0; knuckle < 16; knuckle++) {
      const finger = FINGERS[knuckle < 12 ? knuckle % 4 : knuckle - 11];
      if (knuckle >= 14 || (fingers.includes(finger) && knuckle < 4 * rows))
        assert.ok(
          sprites.get(`grip/tan/${pose}`).get(places[2 * knuckle], places[2 * knuckle + 1]),
          `${pose} ${knuckle}`,
        );
    }
  }
});
