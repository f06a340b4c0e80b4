import { alley } from './alley.js';
import { campfire } from './campfire.js';
import { forge } from './forge.js';
import { frost, snow } from './frost.js';
import { fireflies, jungle } from './jungle.js';
import { embers, lava } from './lava.js';
import { portal } from './portals.js';
import { flicker, spirit } from './spirit.js';
import { arcs, storm } from './storm.js';
import { bubbles, water } from './water.js';

const FRAMES = [0, 1];
const WORLDS = /** @type {const} */ ([
  ['lava', lava, embers],
  ['water', water, bubbles],
  ['spirit', spirit, flicker],
  ['storm', storm, arcs],
  ['jungle', jungle, fireflies],
  ['frost', frost, snow],
]);

/** @returns {Generator<import('../../../lib/pixels.js').Sprite>} */
export function* sprites() {
  for (const [id, backdrop] of WORLDS) yield [`world/${id}`, backdrop()];
  yield ['world/alley', alley()];
  for (const [id, , glow] of WORLDS)
    for (const frame of FRAMES) yield [`world/${id}/glow/${frame}`, glow(frame)];
  for (const [id] of WORLDS) yield [`portal/${id}`, portal(id)];
  for (const frame of FRAMES) yield [`scene/campfire/${frame}`, campfire(frame)];
  for (const frame of FRAMES) yield [`scene/forge/${frame}`, forge(frame)];
}
