// What flies from the hands in a strike: a spark between rings, the hit, and the guard that meets it.
import { Pixels } from '../../../lib/pixels.js';

/** Each is the upper left quarter of a spark, with its middle row and column. */
const SPARK_QUARTERS = [
  '...... ...... ...... .....y ....yH ...yHW',
  '.....y .....Y .....H ....YW ...YWW yYHWWW',
  '.....H .y...W ..H..W ....HW ...HWW HWWWWW',
  '.....y .y...Y ...... ...... .....y yY..yH',
];

export const SPARKS = SPARK_QUARTERS.map((grid) => {
  const quarter = Pixels.fromGrid(grid, { W: 'slate5', H: 'gold4', Y: 'gold3', y: 'gold2' });
  return new Pixels(11, 11).fill((x, y) => quarter.get(Math.min(x, 10 - x), Math.min(y, 10 - y)));
});

const IMPACT_SIZE = 48;
/** Uneven, so that the star looks like a blow and not a badge. */
const SPIKES = [1, 0.68, 0.95, 0.74, 1, 0.64, 0.9, 0.76, 1, 0.66, 0.94, 0.72];

/** @type {(spike: number, radius: number) => number[]} */
function polar(spike, radius) {
  const angle = ((spike + 0.3) / SPIKES.length) * 2 * Math.PI;
  return [IMPACT_SIZE / 2 + radius * Math.sin(angle), IMPACT_SIZE / 2 - radius * Math.cos(angle)];
}

/** @param {[colour: string, tip: number, valley: number][]} stars From the outermost in. */
function burst(...stars) {
  const pixels = new Pixels(IMPACT_SIZE, IMPACT_SIZE);
  for (const [colour, tip, valley] of stars) {
    pixels.polygon(
      SPIKES.flatMap((length, at) => [polar(at, tip * length), polar(at + 0.5, valley)]),
      colour,
    );
  }
  return pixels;
}

/** @type {(pixels: Pixels, radius: number) => Pixels} */
const hollowed = (pixels, radius) =>
  pixels.map((colour, x, y) =>
    Math.hypot(x + 0.5 - IMPACT_SIZE / 2, y + 0.5 - IMPACT_SIZE / 2) < radius ? null : colour,
  );

/** @type {(from: number, to: number, girth: number, colours: string[]) => Pixels} */
function splinters(from, to, girth, colours) {
  const pixels = new Pixels(IMPACT_SIZE, IMPACT_SIZE);
  SPIKES.forEach((length, at) => {
    const [inner, outer] = [from, to].map((radius) => radius * (0.5 + length / 2));
    const widest = inner + (outer - inner) * 0.65;
    pixels.polygon(
      [polar(at, inner), polar(at - girth, widest), polar(at, outer), polar(at + girth, widest)],
      colours[at % colours.length],
    );
  });
  return pixels;
}

/** The flash, the full star, the star burning out from its middle, splinters, embers. */
export const IMPACTS = [
  burst(['gold3', 15, 6], ['slate5', 11, 4.5]).outlined('orange1'),
  burst(['orange1', 24, 12], ['gold3', 21, 9.5], ['gold4', 16, 8], ['slate5', 13, 6]).outlined('red1'),
  hollowed(burst(['orange1', 25, 14], ['gold3', 21, 12.5], ['slate5', 14, 11]).outlined('red1'), 9.5),
  splinters(12, 24, 0.19, ['gold4', 'gold3']).outlined('orange0'),
  splinters(17.5, 25, 0.13, ['orange2', 'orange1']),
];

const DOME = { x: 32, y: 27, radiusX: 31.5, radiusY: 25 };

/** @type {(bands: [depth: number, paint: import('../../../lib/pixels.js').Paint][]) => Pixels} */
function arc(bands) {
  return new Pixels(64, 24).fill((x, y) => {
    const across = (x + 0.5 - DOME.x) / DOME.radiusX;
    const depth = (1 - Math.hypot(across, (y + 0.5 - DOME.y) / DOME.radiusY)) * DOME.radiusY;
    // The arc thins to a point at each end.
    const taper = Math.max(0, (23 - y) / 21) ** 0.7;
    const paint = bands.find(([deepest]) => depth >= 0 && depth < deepest * taper)?.[1] ?? null;
    return typeof paint === 'function' ? paint(x, y) : paint;
  });
}

/** @type {(colour: string) => (x: number, y: number) => string | null} */
const chequer = (colour) => (x, y) => ((x + y) % 2 ? null : colour);

/** It rises, flares and dissolves. All are white and grey, to be tinted. */
export const BARRIERS = [
  arc([
    [2.5, 'slate5'],
    [4, 'slate3'],
    [7, chequer('slate3')],
  ]),
  arc([
    [1, 'slate4'],
    [5, 'slate5'],
    [6.5, 'slate4'],
    [8, 'slate3'],
    [11, chequer('slate4')],
    [14, chequer('slate3')],
  ]),
  arc([
    [1.5, 'slate4'],
    [4.5, chequer('slate3')],
    [8, null],
    [10, chequer('slate3')],
  ]),
];
