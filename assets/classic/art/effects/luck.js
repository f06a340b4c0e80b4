import { grid, radial } from '../../../lib/icon-kit.js';
import { SPARKLE, TWINKLE } from '../powerups/motifs.js';
import { centred, circling } from './placing.js';

const COIN_FACE = grid`
  ..HHHY..
  .HWYYYy.
  HWYHZYyZ
  HYYHZYyZ
  HYYHZYyZ
  YYYHZYyZ
  .YyyyyZ.
  ..ZZZZ..`;

const COIN_TURNING = grid`
  .HHy.
  HWYyZ
  HYZyZ
  HYZyZ
  HYZyZ
  HYZyZ
  YYyyZ
  .yZZ.`;

const FRAMES = [
  { cloverSize: 14, coinRadius: 9, glint: TWINKLE },
  { cloverSize: 22, coinRadius: 15, glint: TWINKLE },
  { cloverSize: 30, coinRadius: 19, glint: SPARKLE },
  { cloverSize: 26, coinRadius: 19, glint: SPARKLE },
];

/**
 * Four heart-shaped leaves that meet at their points.
 * @param {number} size
 */
function clover(size) {
  const half = size / 2;
  return radial(size, ({ x, y }) => {
    const along = Math.max(Math.abs(x), Math.abs(y)) / half;
    const across = Math.min(Math.abs(x), Math.abs(y)) / half;
    const fromLobe = Math.hypot(along - 0.73, across - 0.21);
    if (Math.hypot(along, across) < 0.14) return 'E';
    if (across > along * 0.8 - 0.02 || (along > 0.66 && fromLobe > 0.27)) return null;
    const isLitHalf = Math.abs(x) > Math.abs(y) ? y < 0 : x < 0;
    if (along > 0.6 && fromLobe > 0.18) return isLitHalf ? 'L' : 'E';
    return isLitHalf ? 'G' : 'g';
  });
}

/**
 * A clover springs up and throws out spinning coins.
 * @param {number} frame
 */
export function luck(frame) {
  const { cloverSize, coinRadius, glint } = FRAMES[frame];
  const coins = Array.from({ length: 6 }, (_, at) => ((at + frame) % 2 ? COIN_TURNING : COIN_FACE));
  return [
    ...circling(new Array(6).fill(glint), coinRadius + 1, frame / 24 + 1 / 12),
    ...circling(coins, coinRadius, frame / 24),
    centred(clover(cloverSize)),
  ];
}
