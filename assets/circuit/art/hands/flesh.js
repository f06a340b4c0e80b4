// Paints a hand from curves: each layer is shaded along its edges, then marked with knuckles, tendons and creases.
import { Pixels } from '../../../lib/pixels.js';
import { along, around, curve, inside, placeOf, spotAt } from '../../../lib/shapes.js';
import { LEGEND } from './tones.js';

/**
 * @typedef {object} Layer One surface, outlined where it covers earlier ones.
 * @property {string[]} [slabs] Closed curves through "x,y".
 * @property {string[]} [digits] Tubes through "x,y,radius".
 * @property {string[]} [marks] Each a letter of LEGEND, then "fill" or "line", then a curve.
 * @typedef {[letter: string, right: number, down: number]} Rim A pixel has this colour if that step leaves the layer.
 * @typedef {{ width: number, height: number, rims: Rim[] }} Frame The first rim that applies wins.
 */

/** @type {(layer: Layer, frame: Frame) => Pixels} */
function shaded({ slabs = [], digits = [], marks = [] }, { width, height, rims }) {
  const spots = new Set([
    ...slabs.flatMap((path) => [...inside(curve(path, true))]),
    ...digits.flatMap((path) => [...around(curve(path)).keys()]),
  ]);
  /** @type {(x: number, y: number, rim: Rim) => boolean} */
  const leaves = (x, y, [, right, down]) => {
    const steps = Math.max(Math.abs(right), Math.abs(down));
    for (let step = 1; step <= steps; step++) {
      if (!spots.has(spotAt(x + 0.5 + (right * step) / steps, y + 0.5 + (down * step) / steps))) return true;
    }
    return false;
  };
  const flesh = new Pixels(width, height).fill((x, y) =>
    spots.has(spotAt(x, y)) ? LEGEND[rims.find((rim) => leaves(x, y, rim))?.[0] ?? 'b'] : null,
  );
  for (const mark of marks) {
    const [letter, kind, ...knots] = mark.split(' ');
    const path = knots.join(' ');
    for (const spot of kind === 'fill' ? inside(curve(path, true)) : along(curve(path))) {
      const [x, y] = placeOf(spot);
      if (spots.has(spot)) flesh.set(x, y, LEGEND[letter]);
    }
  }
  return flesh;
}

/**
 * @param {Layer[]} layers From back to front.
 * @param {Frame} frame
 */
export function paintHand(layers, frame) {
  let hand = new Pixels(frame.width, frame.height);
  for (const layer of layers) {
    const flesh = shaded(layer, frame);
    const outlined = flesh.outlined(LEGEND.o);
    hand = hand.map((below, x, y) => flesh.get(x, y) ?? (below && (outlined.get(x, y) ?? below)));
  }
  return hand.outlined(LEGEND.k);
}
