import { radial } from '../../../lib/icon-kit.js';
import { VIOLET_SPARKLE, VIOLET_TWINKLE } from '../powerups/motifs.js';
import { centred, circling, FLARE_SIZE } from './placing.js';

const ARMS = 3;

const FRAMES = [
  { inner: 0, outer: 13, mote: VIOLET_TWINKLE },
  { inner: 0, outer: 19, mote: VIOLET_TWINKLE },
  { inner: 0, outer: 23, mote: VIOLET_SPARKLE },
  { inner: 6, outer: 23, mote: VIOLET_SPARKLE },
];

/**
 * A spiral winds outwards and opens in the middle.
 * @param {number} frame
 */
export function bend(frame) {
  const { inner, outer, mote } = FRAMES[frame];
  const spiral = radial(FLARE_SIZE, ({ radius, turn }) => {
    if (radius < inner || radius > outer) return null;
    if (radius < 2.5) return 'W';
    const taper = Math.min(1, (outer - radius) / 6, inner ? (radius - inner) / 5 : 1);
    const across = ((turn * ARMS + radius / 9 + 1 - frame / 4) % 1) / (0.62 * taper);
    if (across >= 1 || taper < 0.3) return null;
    return (radius < outer / 2 ? 'WUVv' : 'UVvu')[Math.floor(across * 4)];
  });
  const motes = new Array(4).fill(mote);
  return [...circling(motes, outer + 3, 0.125), centred(spiral)];
}
