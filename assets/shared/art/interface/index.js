import { Pixels } from '../../../lib/pixels.js';
import { CURSOR, ICONS, LEGEND } from './grids.js';

/** Grids leave out the outline, which adds a pixel on each side. */
function outlined(/** @type {string} */ grid) {
  const picture = Pixels.fromGrid(grid, LEGEND);
  return new Pixels(picture.width + 2, picture.height + 2).draw(picture, 1, 1).outlined('ink0');
}

/** @returns {Generator<import('../../../lib/pixels.js').Sprite>} */
export function* sprites() {
  yield ['cursor', outlined(CURSOR)];
  for (const [name, grid] of Object.entries(ICONS)) yield [`icon/${name}`, outlined(grid)];
}
