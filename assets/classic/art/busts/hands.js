// Hands at the scale of a bust. Each pose is drawn upright from a wrist at 0,0, with its thumb on the right.
import { named } from '../portraits/part.js';
import { areaOf, creases, drawn, raise, roll, SKIN } from './marks.js';

const PALM = '-4,1! -6.5,-6 -7,-13! 0,-15 7,-13! 7,-5 4,1!';
const CURLED = [
  '-5.5,-14,2 -5,-8,1.8',
  '-2,-15.5,2.1 -1.8,-8,1.9',
  '2,-16,2.1 1.6,-8.5,1.9',
  '5.6,-15,2.1 5,-9,1.9',
];
const TUCKED_THUMB = '7,-3,2.6 7,-7,2.3 1.5,-7,1.9';

/**
 * Digits that grow `out` of the palm, and those that lie `over` it.
 * @type {Record<string, { out?: string[], over?: string[] }>}
 */
const POSES = {
  spread: {
    out: [
      '-5,-11,2 -13,-19,1.6',
      '-2,-13,2.1 -6.5,-25,1.7',
      '1.5,-13,2.1 1.5,-27,1.7',
      '5,-12,2.1 9,-24,1.7',
      '4,-3,3 10,-7,2.2 14,-11,1.8',
    ],
  },
  flat: {
    out: [
      '-5.4,-11,1.9 -7,-21,1.6',
      '-2,-13,2 -2.8,-25,1.8',
      '1.6,-13,2 1.6,-27,1.8',
      '5.2,-12,2 6,-25,1.8',
      '4,-3,3 9,-7,2.2 11,-13,1.8',
    ],
  },
  fist: { over: [...CURLED, TUCKED_THUMB] },
};

/**
 * @param {string} pose
 * @param {number[]} wrist
 * @param {number} degrees Clockwise from upright.
 * @param {number} size Negative puts the thumb on the left.
 * @returns {import('./marks.js').Mark}
 */
export const hand =
  (pose, [left, top], degrees, size = 1) =>
  (relief, outer) => {
    const { out = [], over = [] } = named(POSES, pose);
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const scale = Math.abs(size);
    /** @type {import('./marks.js').Fit} */
    const fit = ([x, y, radius]) =>
      outer([
        left + x * size * cos - y * scale * sin,
        top + x * size * sin + y * scale * cos,
        radius * scale,
      ]);
    /** @type {(paths: string[]) => unknown} */
    const digits = (paths) =>
      drawn(
        paths.map((path) => roll(SKIN, path)),
        fit,
        relief,
      );
    const palm = areaOf(PALM, fit);
    raise(relief, palm, 'o');
    digits(out);
    relief.emboss(palm, SKIN, 2);
    creases('4,-9 1,-6 1,-2', '-5,-9 -1,-10')(relief, fit);
    digits(over);
  };
