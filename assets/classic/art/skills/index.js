import { icons } from '../../../lib/icon-kit.js';
import { emblems } from './emblems.js';
import { FORTUNE } from './fortune.js';
import { MIND } from './mind.js';
import { MYSTIC } from './mystic.js';

/** @returns {Generator<import('../../../lib/pixels.js').Sprite>} */
export function* sprites() {
  for (const table of [MIND, MYSTIC, FORTUNE]) yield* icons(table);
  yield* emblems();
}
