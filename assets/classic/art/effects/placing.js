import { solid } from '../../../lib/icon-kit.js';

/** @typedef {import('../../../lib/pixels.js').Pixels} Pixels */

export const FLARE_SIZE = 48;
export const FRAME_COUNT = 4;

/**
 * An outlined layer whose middle is offset from the flare's.
 * @param {Pixels} pixels
 */
export function centred(pixels, right = 0, down = 0) {
  const [x, y] = [(FLARE_SIZE - pixels.width) / 2 + right, (FLARE_SIZE - pixels.height) / 2 + down];
  return solid(Math.round(x), Math.round(y), pixels);
}

/**
 * Pictures spaced evenly on a circle, clockwise.
 * @param {Pixels[]} pictures
 * @param {number} radius
 * @param {number} firstTurn where the first one sits: 0 is the top and 0.5 the bottom
 */
export function circling(pictures, radius, firstTurn) {
  return pictures.map((pixels, at) => {
    const angle = 2 * Math.PI * (firstTurn + at / pictures.length);
    return centred(pixels, radius * Math.sin(angle), -radius * Math.cos(angle));
  });
}
