// The steelwork and seating that the three big venues share.
import { beam, glow, moulding, range, slab, sparkle } from '../../../lib/scenery.js';
import { WIDTH } from './layout.js';

/** @typedef {import('../../../lib/pixels.js').Pixels} Pixels */

/** @type {(layer: Pixels, top: number, colour: string) => void} */
export function drawTruss(layer, top, colour) {
  for (const x of range(0, WIDTH, 16)) {
    layer.line(x, top, x + 8, top + 8, colour).line(x + 8, top + 8, x + 16, top, colour);
  }
  for (const y of [top, top + 8]) moulding(layer, 0, y, WIDTH, [colour, 'ink1']);
}

/** @type {(layer: Pixels, x: number, top: number, aim: number) => void} */
export function drawFloodlight(layer, x, top, aim) {
  beam(layer, [x, top + 12, 11], [x + aim, top + 100, 26], 1.3);
  glow(layer, x, top + 6, 26, 17, 2.2);
  slab(layer, x - 12, top, 23, 13, 'slate1');
  for (const left of range(x - 10, x + 10, 5)) {
    for (const y of [top + 2, top + 7]) layer.rect(left, y, 4, 4, 'blue5').rect(left, y, 3, 3, 'slate5');
  }
  sparkle(layer, x - 9, top + 3, 6, 'slate5');
}

/**
 * Empty seats, which show through the gaps in the crowd.
 * @type {(layer: Pixels, top: number, bottom: number, colour: string) => void}
 */
export function drawSeating(layer, top, bottom, colour) {
  layer.rect(0, top, WIDTH, bottom - top, (x, y) => (y % 5 < 3 && x % 4 < 3 ? colour : 'ink1'));
}
