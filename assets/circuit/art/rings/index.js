import { band, litBand } from './band.js';
import { ELEMENTAL } from './elemental.js';
import { ESOTERIC } from './esoteric.js';
import { jewel } from './jewel.js';
import { MECHANICAL } from './mechanical.js';
import { COPPER, GOLD, JADE, STEEL, VIOLET } from './settings.js';
import { STAT } from './stat.js';
import { THUMB } from './thumb.js';

const CATEGORIES = [
  { rings: ELEMENTAL, setting: GOLD },
  { rings: ESOTERIC, setting: VIOLET },
  { rings: MECHANICAL, setting: STEEL },
  { rings: STAT, setting: COPPER },
  { rings: THUMB, setting: JADE },
];

/** @returns {Generator<import('../../../lib/pixels.js').Sprite>} */
export function* sprites() {
  const all = CATEGORIES.flatMap(({ rings, setting }) =>
    Object.entries(rings).map(([id, ring]) => ({ id, setting, ...ring })),
  );
  // Pictures of one kind compress better side by side.
  for (const { id, setting, emblem } of all) yield [`ring/${id}`, jewel(setting, emblem)];
  for (const { id, setting, hue } of all) yield [`band/${id}`, band(setting, hue)];
  for (const { id, setting, hue } of all) yield [`band/${id}/lit`, litBand(setting, hue)];
  for (const { id, setting, hue } of all) yield [`band/large/${id}`, band(setting, hue).doubled()];
  for (const { id, setting, hue } of all) yield [`band/large/${id}/lit`, litBand(setting, hue).doubled()];
}
