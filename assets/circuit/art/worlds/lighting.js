// Coloured light, which moves a picture's colours on to another ramp.
import { bands } from '../../../lib/scenery.js';
import { PALETTE } from '../../../palette.js';

/** @typedef {import('../../../lib/pixels.js').Pixels} Pixels */
/** @typedef {(x: number, y: number) => number} Field */

const BRIGHTNESS = Object.fromEntries(
  [...PALETTE].map(([name, rgb]) => [
    name,
    (rgb >> 16) * 0.35 + ((rgb >> 8) & 255) * 0.5 + (rgb & 255) * 0.15,
  ]),
);

/**
 * The place in `tones` of the one nearest in brightness to `colour`.
 * @type {(tones: string[], colour: string) => number}
 */
function nearest(tones, colour) {
  const gaps = tones.map((tone) => Math.abs(BRIGHTNESS[tone] - BRIGHTNESS[colour]));
  return gaps.indexOf(Math.min(...gaps));
}

/**
 * A paint that moves what `picture` shows along `tones`, dark to light. Where `steps` is 0 nothing changes.
 * @type {(picture: Pixels, tones: string[], steps: Field) => import('../../../lib/pixels.js').Paint}
 */
export const wash = (picture, tones, steps) => (x, y) => {
  const colour = picture.get(x, y);
  if (!colour) return null;
  const [from, by] = [nearest(tones, colour), steps(x, y)];
  const tone = bands(tones, () => (from + by) / (tones.length - 1))(x, y);
  return tone === tones[from] ? null : tone;
};

/**
 * A pool of coloured light over [x, y, radius across, radius down], `steps` strong in the middle.
 * @type {(picture: Pixels, tones: string[], area: number[], steps: number) => void}
 */
export function halo(picture, tones, [centreX, centreY, radiusX, radiusY], steps) {
  /** @type {Field} */
  const strength = (x, y) =>
    steps * (1 - Math.hypot((x + 0.5 - centreX) / radiusX, (y + 0.5 - centreY) / radiusY));
  picture.ellipse(centreX, centreY, radiusX, radiusY, wash(picture, tones, strength));
}

/**
 * Sinks the top and the foot of a backdrop into the darkest of `tones`, and makes its top row flat.
 * @type {(picture: Pixels, tones: string[]) => Pixels}
 */
export function vignette(picture, tones) {
  const top = wash(picture, tones, (_, y) => -4 * (1 - y / 34) ** 2);
  const foot = wash(picture, tones, (_, y) => (262 - y) / 42);
  return picture
    .rect(0, 0, picture.width, 34, top)
    .rect(0, 262, picture.width, picture.height - 262, foot)
    .rect(0, 0, picture.width, 2, tones[0]);
}
