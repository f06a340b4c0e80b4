import { drawMenuTile } from './menu-tile.js';
import { drawTitle } from './title.js';

/** @returns {Generator<import('../../../lib/pixels.js').Sprite>} */
export function* sprites() {
  yield ['scene/title', drawTitle()];
  yield ['scene/menu', drawMenuTile()];
}
