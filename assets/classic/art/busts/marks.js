// The strokes that a bust's parts are written in. Paths are those of `curve`, in the frame of an average
// person, and keys are those of portraits/colours.js.
import { Relief } from '../../../lib/relief.js';
import { along, around, curve, DOWN, inside, RIGHT } from '../../../lib/shapes.js';

/** @typedef {import('../../../lib/relief.js').Shape} Shape */
/** @typedef {import('../../../lib/shapes.js').Point} Point */
/** @typedef {(point: Point) => Point} Fit Moves a point of the average person to its place on this one. */
/** @typedef {(relief: Relief, fit: Fit) => unknown} Mark */

/** Each material's keys for outline, shade, base and light. */
export const [SKIN, CLOTH, TRIM, HAT, STEEL] = ['ohbl', 'ABCD', 'WXYZ', 'EFGH', 'kuvw'];
export const [WHITE, GOLD] = ['uvww', 'qfgy'];

/** @type {(ramps: string[]) => Record<string, string>} */
const stepsAlong = (ramps) =>
  Object.fromEntries(ramps.flatMap((ramp) => [...ramp.slice(1)].map((key, at) => [ramp[at], key])));

const DARKER = stepsAlong(['lbhs', '4321', 'DCB', 'ZYX', 'HGF', 'wv']);

/** @type {Fit} */
export const unfitted = (point) => point;

/** @type {(path: string, fit: Fit) => Set<number>} */
export const areaOf = (path, fit) => inside(curve(path, true).map(fit));

/** @type {(marks: Mark[], fit: Fit, relief?: Relief) => Relief} */
export function drawn(marks, fit, relief = new Relief()) {
  for (const mark of marks) mark(relief, fit);
  return relief;
}

/**
 * Outlines a shape that is about to be drawn, and darkens what it overhangs.
 * @type {(relief: Relief, shape: Shape, outline: string) => Relief}
 */
export function raise(relief, shape, outline) {
  const shadow = new Set([...shape.keys()].map((spot) => spot + RIGHT + 2 * DOWN));
  return relief.tint(shadow, DARKER).surround(shape, outline);
}

/** @type {(ramp: string, lit: number) => string} */
export const toneOf = (ramp, lit) => ramp[lit > 0.45 ? 3 : lit > -0.35 ? 2 : 1];

/**
 * An outlined, embossed piece.
 * @type {(ramp: string, path: string, depth?: number) => Mark}
 */
export const solid =
  (ramp, path, depth = 2) =>
  (relief, fit) => {
    const shape = areaOf(path, fit);
    raise(relief, shape, ramp[0]).emboss(shape, ramp, depth);
  };

/**
 * An outlined roll, through points that each have a radius.
 * @type {(ramp: string, path: string) => Mark}
 */
export const roll = (ramp, path) => (relief, fit) => {
  const tube = around(curve(path).map(fit));
  raise(relief, tube, ramp[0]).fill(tube, (spot) => toneOf(ramp, tube.get(spot)?.lit ?? 0));
};

/** @type {(key: string, path: string) => Mark} */
export const flat = (key, path) => (relief, fit) => relief.fill(areaOf(path, fit), key);

/** @type {(key: string, ...paths: string[]) => Mark} */
export const lines =
  (key, ...paths) =>
  (relief, fit) =>
    paths.forEach((path) => relief.fill(along(curve(path).map(fit)), key));

/**
 * Changes only what is already drawn.
 * @type {(swaps: Record<string, string>, ...paths: string[]) => Mark}
 */
export const tinted =
  (swaps, ...paths) =>
  (relief, fit) =>
    paths.forEach((path) => relief.tint(areaOf(path, fit), swaps));

/** @type {(...paths: string[]) => Mark} */
export const shade = (...paths) => tinted(DARKER, ...paths);

/**
 * Lines one step darker than what they cross.
 * @type {(...paths: string[]) => Mark}
 */
export const creases =
  (...paths) =>
  (relief, fit) =>
    paths.forEach((path) => relief.tint(along(curve(path).map(fit)), DARKER));

/**
 * A template tag for a grid, which is moved to fit by its middle but never stretched.
 * @type {(left: number, top: number) => (text: TemplateStringsArray) => Mark}
 */
export const grid =
  (left, top) =>
  ([text]) =>
  (relief, fit) => {
    const rows = text.trim().split(/\s+/);
    const [halfWidth, halfHeight] = [Math.max(...rows.map((row) => row.length)) / 2, rows.length / 2];
    const [x, y] = fit([left + halfWidth, top + halfHeight]);
    relief.stamp(rows, Math.round(x - halfWidth), Math.round(y - halfHeight));
  };
