// Masses heaped from round puffs: thunderclouds, bushes and snowdrifts.

import { range } from '../../../lib/scenery.js';
import { corners } from './solids.js';
import { WIDTH, blank } from './stage.js';

/** @typedef {import('../../../lib/pixels.js').Pixels} Pixels */

/**
 * Draws the puffs "x,y,radius x,y,radius" as one mass, whose light follows their scalloped top.
 * @param {Pixels} picture
 * @param {string} puffs
 * @param {string[]} tones Body, light and rim.
 * @param {{ top?: number, left?: number, period?: number, squash?: number, skirt?: number }} [placing] The mass
 * repeats every `period` columns, and its body hangs `skirt` rows below the puffs' middles.
 */
export function cloud(picture, puffs, [body, lit, rim], placing = {}) {
  const { top = 0, left = 0, period = WIDTH, squash = 0.8, skirt = 0 } = placing;
  const [mass, shade] = [blank(), blank()];
  for (const tile of range(left, left + WIDTH, period)) {
    for (const [across, down, radius] of corners(puffs)) {
      const [x, y] = [tile + across, top + down];
      mass.ellipse(x, y, radius, radius * squash, body).rect(x - radius, y, radius * 2, skirt, body);
      shade.ellipse(
        x + Math.round(radius / 4),
        y + Math.round(radius / 3) + 1,
        radius,
        radius * squash,
        body,
      );
      shade.rect(x - radius, y + Math.round(radius / 2), radius * 2, skirt + radius, body);
    }
  }
  picture.fill((x, y) => {
    if (!mass.get(x, y)) return null;
    if (shade.get(x, y)) return body;
    return mass.get(x, y - 1) && mass.get(x - 1, y - 1) ? lit : rim;
  });
}
