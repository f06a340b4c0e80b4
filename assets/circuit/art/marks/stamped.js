import { solid } from '../../../lib/icon-kit.js';
import { Pixels } from '../../../lib/pixels.js';

/**
 * A copy of `ground` with `sign` outlined at its middle, or `rise` pixels above.
 * @param {Pixels} ground
 * @param {Pixels} sign
 */
export function stamped(ground, sign, rise = 0) {
  const { width, height } = ground;
  const { pixels, x, y } = solid((width - sign.width) >> 1, ((height - sign.height) >> 1) - rise, sign);
  return new Pixels(width, height).draw(ground).draw(pixels, x, y);
}
