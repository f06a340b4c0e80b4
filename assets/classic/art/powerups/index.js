import { FORTUNE } from './fortune.js';
import { icons } from '../../../lib/icon-kit.js';
import { MIND } from './mind.js';
import { MYSTIC } from './mystic.js';
import { UNIVERSAL } from './universal.js';

/** @returns {Generator<import('../../../lib/pixels.js').Sprite>} */
export function* sprites() {
  for (const table of [UNIVERSAL, MIND, MYSTIC, FORTUNE]) yield* icons(table);
}
