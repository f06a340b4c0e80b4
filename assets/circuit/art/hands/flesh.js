// Paints a large hand from curves: it is shaded along its edges, then marked with knuckles, tendons and creases.
import { Pixels } from '../../../lib/pixels.js';
import { along, around, curve, inside, placeOf, spotAt } from '../../../lib/shapes.js';
import { LEGEND } from './tones.js';

/**
 * @typedef {object} Flesh
 * @property {string} slab A closed curve through "x,y".
 * @property {string[]} digits Tubes through "x,y,radius".
 * @property {string[]} marks Each a letter of LEGEND, then "fill" or "line", then a curve.
 */

/**
 * A pixel takes the first letter whose reach, to the right or (if negative) the left, leaves the flesh.
 * @type {[letter: string, reach: number][]}
 */
const RIMS = [
  ['s', 3],
  ['h', 8],
  ['b', -2],
  ['L', -7],
];

/** @type {(flesh: Flesh, size: number) => Pixels} */
export function paintFlesh({ slab, digits, marks }, size) {
  const spots = new Set([
    ...inside(curve(slab, true)),
    ...digits.flatMap((path) => [...around(curve(path)).keys()]),
  ]);
  /** @type {(x: number, y: number, reach: number) => boolean} */
  const hasEdgeWithin = (x, y, reach) =>
    reach !== 0 && (!spots.has(spotAt(x + reach, y)) || hasEdgeWithin(x, y, reach - Math.sign(reach)));
  const flesh = new Pixels(size, size).fill((x, y) =>
    spots.has(spotAt(x, y)) ? LEGEND[RIMS.find(([, reach]) => hasEdgeWithin(x, y, reach))?.[0] ?? 'b'] : null,
  );
  for (const mark of marks) {
    const [letter, kind, ...knots] = mark.split(' ');
    const path = knots.join(' ');
    for (const spot of kind === 'fill' ? inside(curve(path, true)) : along(curve(path))) {
      const [x, y] = placeOf(spot);
      if (spots.has(spot)) flesh.set(x, y, LEGEND[letter]);
    }
  }
  return flesh.outlined(LEGEND.k);
}
