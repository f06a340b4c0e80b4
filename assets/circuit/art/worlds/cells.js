// Irregular cells that tile sideways, for crags, paving and cracked stone.
import { seeded } from '../../../lib/pixels.js';
import { modulo } from '../../../lib/scenery.js';

/** Half a backdrop, since what repeats within a row packs to almost nothing. */
const PERIOD = 128;

/**
 * @typedef {object} Cell What is at a point.
 * @property {number} id The same throughout a cell.
 * @property {number} shade From 0 to 1, at random for each cell.
 * @property {number} right How far the point is from the cell's middle, in cell widths.
 * @property {number} down The same, in cell heights.
 */

/**
 * @param {number} width Must divide the period.
 * @param {number} height
 * @param {number} seed
 * @returns {(x: number, y: number) => Cell}
 */
export function cells(width, height, seed) {
  const [random, columns] = [seeded(seed), PERIOD / width];
  const sites = Array.from({ length: columns * 32 }, () => [random(), random(), random()]);
  return (x, y) => {
    const [u, v] = [x / width, y / height];
    let [least, found] = [Infinity, { id: 0, shade: 0, right: 0, down: 0 }];
    for (let row = Math.floor(v) - 1; row <= v + 1; row++) {
      for (let column = Math.floor(u) - 1; column <= u + 1; column++) {
        const id = modulo(row, 32) * columns + modulo(column, columns);
        const [byX, byY, shade] = sites[id];
        const [right, down] = [u - column - 0.15 - byX * 0.7, v - row - 0.15 - byY * 0.7];
        const distance = right * right + down * down;
        if (distance < least) [least, found] = [distance, { id, shade, right, down }];
      }
    }
    return found;
  };
}
