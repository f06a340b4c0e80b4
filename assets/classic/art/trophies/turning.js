// The pieces of a large trophy. Paths are those of `curve`, with x from the trophy's axis and y from its top.
import { around, curve, DOWN, inside, placeOf, spotAt } from '../../../lib/shapes.js';
import { REFLECTIONS } from './metalwork.js';

/** @typedef {(trophy: import('../../../lib/relief.js').Relief) => unknown} Piece */

/** Each material's five keys, from dark to light. */
export const [METAL, WOOD, MARBLE, BLUE, GEM, LAND] = ['12345', 'abcde', 'fghij', 'lmnop', 'qrstu', 'vwxyz'];

/** @type {(ramp: string, step: number) => string} */
const keyOf = (ramp, step) => ramp[Math.max(0, Math.min(4, Math.round(step)))];

/** @type {(points: number[][]) => number[][]} */
const mirrored = (points) => points.map(([x, ...rest]) => [-x, ...rest]);

/**
 * A round piece with this profile, `lift` steps lighter than usual.
 * @type {(ramp: string, profile: string, lift?: number) => Piece}
 */
export const turned =
  (ramp, profile, lift = 0) =>
  (trophy) => {
    const shape = inside([...curve(profile), ...mirrored(curve(profile)).reverse()]);
    trophy.fill(shape, (spot) => {
      const [x, y] = placeOf(spot);
      let radius = 1;
      while (shape.has(spotAt(radius, y))) radius++;
      const isOverhung = !shape.has(spot - DOWN) && trophy.has(spot - DOWN) && lift <= 0;
      const step = REFLECTIONS[Math.floor(((x + radius + 0.5) / (2 * radius)) * REFLECTIONS.length)];
      return keyOf(ramp, step + lift - (isOverhung ? 2 : 0));
    });
  };

/** @type {(ramp: string, radius: number, top: number, bottom: number, lift?: number) => Piece} */
export const disc = (ramp, radius, top, bottom, lift = 1) =>
  turned(ramp, `${radius},${top} ${radius},${bottom}`, lift);

/**
 * A handle, leaf or ribbon on each side, through points with a radius.
 * @type {(ramp: string, path: string) => Piece}
 */
export const pair = (ramp, path) => (trophy) =>
  [mirrored(curve(path)), curve(path)].forEach((spine, side) => {
    for (const [spot, { lit }] of around(spine)) trophy.set(spot, keyOf(ramp, 2.5 + lit * 2.2 - side * 0.5));
  });

/**
 * A flat face on each side, with a key for the left one and the right.
 * @type {(keys: string, corners: string) => Piece}
 */
export const facets = (keys, corners) => (trophy) => {
  const points = corners.split(' ').map((corner) => corner.split(',').map(Number));
  trophy.fill(inside(mirrored(points)), keys[0]).fill(inside(points), keys[1]);
};

/**
 * A grid centred on the axis.
 * @type {(top: number, text: string) => Piece}
 */
export const inlay = (top, text) => (trophy) => {
  const rows = text.split(' ');
  trophy.stamp(rows, -rows[0].length / 2, top);
};

/**
 * A sea with these lands.
 * @type {(centre: number, radius: number, lands: string[]) => Piece}
 */
export const globe = (centre, radius, lands) => (trophy) => {
  const land = new Set(lands.flatMap((coast) => [...inside(curve(coast, true))]));
  trophy.fill(
    around([
      [0, centre, radius],
      [0, centre, radius],
    ]),
    (spot) => {
      const [x, y] = placeOf(spot);
      const fromLight = Math.hypot(x + radius * 0.4, y - centre + radius * 0.45) / radius;
      return keyOf(land.has(spot) ? LAND : BLUE, 4 - fromLight * 2.5);
    },
  );
};
