// Makes a portrait's parts from a bust's marks, so that a shape is drawn once for both.
import { SIDES, spotAt } from '../../../../lib/shapes.js';
import { drawn, unfitted } from '../../busts/marks.js';

/** @typedef {import('../../busts/marks.js').Mark} Mark */
/** @typedef {import('../part.js').Part} Part */

const [SCALE, LEFT, TOP] = [0.56, -2.6, -0.9];
const PLACES = [...Array(48).keys()];
const OUTLINES = 'EWkq';

/** @type {(keyAt: (x: number, y: number) => string | undefined) => Part} */
const partOf = (keyAt) => ({
  left: 0,
  top: 0,
  rows: PLACES.map((y) => PLACES.map((x) => keyAt(x, y) ?? '.').join('')),
});

/** @param {number} row Of a bust. */
export const portraitRow = (row) => Math.round(row * SCALE + TOP);

/**
 * Drawn large and sampled, which suits hair: its light depends on where it is in the bust's frame.
 * @param {Mark[]} marks
 */
export function sampled(marks) {
  const large = drawn(marks, unfitted);
  return partOf((x, y) => large.get(spotAt((x + 0.5 - LEFT) / SCALE, (y + 0.5 - TOP) / SCALE)));
}

/**
 * Drawn small, which keeps lines whole. The outer outline is left to the portrait.
 * @param {Mark[]} marks
 */
export function redrawn(marks) {
  const small = drawn(marks, ([x, y, radius]) => [
    x * SCALE + LEFT,
    y * SCALE + TOP,
    Math.max(0.8, radius * SCALE),
  ]);
  return partOf((x, y) => {
    const spot = spotAt(x, y);
    const isRim = y < 9 && SIDES.some((side) => !small.has(spot + side));
    return isRim && OUTLINES.includes(small.get(spot) ?? '') ? undefined : small.get(spot);
  });
}
