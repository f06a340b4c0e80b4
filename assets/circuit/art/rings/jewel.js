// A ring at full size: its emblem on its category's setting.
import { solid, stacked } from '../../../lib/icon-kit.js';

/** @typedef {import('../../../lib/pixels.js').Pixels} Pixels */

/**
 * @typedef {object} Ring
 * @property {string} hue The shadow, base and light of its small stone, in the icon kit's characters.
 * @property {Pixels} emblem Up to 16×16, without its outline.
 */

const SIZE = 24;

/** @param {Pixels} pixels */
const centred = (pixels) => solid((SIZE - pixels.width) >> 1, (SIZE - pixels.height) >> 1, pixels);

/**
 * @param {import('./settings.js').Setting} setting
 * @param {Pixels} emblem
 */
export function jewel({ mount }, emblem) {
  return stacked(SIZE, [centred(mount), centred(emblem)]);
}
