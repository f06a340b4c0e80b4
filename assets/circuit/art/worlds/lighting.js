// Bands of colour, and coloured light that moves a picture's colours on to another ramp.

import { PALETTE } from '../../../palette.js';

/** @typedef {import('../../../lib/pixels.js').Pixels} Pixels */
/** @typedef {import('../../../lib/pixels.js').Paint} Paint */
/** @typedef {(x: number, y: number) => number} Field */

/**
 * Hard-edged bands of `tones`, from the first where `along` gives 0 to the last where it gives 1. They pack far
 * smaller than dithered ones. Neighbours interleave row by row over the share `seam` of a band.
 * @type {(tones: string[], along: Field, seam?: number) => (x: number, y: number) => string}
 */
export const strata =
  (tones, along, seam = 0) =>
  (x, y) => {
    const level = along(x, y) * (tones.length - 1) + (y % 2 ? seam : -seam) / 2;
    return tones[Math.max(0, Math.min(tones.length - 1, Math.round(level)))];
  };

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
 * @type {(picture: Pixels, tones: string[], steps: Field, seam?: number) => Paint}
 */
export const wash =
  (picture, tones, steps, seam = 0) =>
  (x, y) => {
    const colour = picture.get(x, y);
    if (!colour) return null;
    const [from, by] = [nearest(tones, colour), steps(x, y)];
    const tone = strata(tones, () => (from + by) / (tones.length - 1), seam)(x, y);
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
 * Darkens the top and the foot of a backdrop along `tones`, and makes its top row flat.
 * @type {(picture: Pixels, tones: string[]) => Pixels}
 */
export function vignette(picture, tones) {
  const top = wash(picture, tones, (_, y) => -5 * (1 - y / 34) ** 2, 0.5);
  const foot = wash(picture, tones, (_, y) => Math.max(-1, (270 - y) / 50), 0.3);
  return picture
    .rect(0, 0, picture.width, 34, top)
    .rect(0, 270, picture.width, picture.height - 270, foot)
    .rect(0, 0, picture.width, 2, tones[0]);
}
