import { radial, repainted } from '../../../lib/icon-kit.js';
import { SPARKLE, TWINKLE } from '../powerups/motifs.js';
import { centred } from './placing.js';

const SHIELD = radial(34, ({ x, y, radius }) => {
  const side = Math.abs(x);
  const belowTop = y + 17 - Math.min(3, side / 2.5);
  const insideEdge = y < -1 ? 14 - side : 19.5 - Math.hypot(side + 5.5, y + 1);
  const depth = Math.min(belowTop, insideEdge);
  const isLit = x < 0;
  if (depth < 0) return null;
  if (depth < 1.1) return isLit ? 'W' : '3';
  if (depth < 2.6) return isLit ? '4' : '2';
  if (depth < 3.7) return isLit ? '1' : '0';
  if (radius < 4) return Math.hypot(x + 1.2, y + 1.2) < 1.5 ? 'W' : x + y < 1.5 ? '4' : '2';
  if (radius < 5.2) return '0';
  if (side < 2 || Math.abs(y) < 2) return isLit ? 'b' : 'N';
  return isLit ? (Math.abs(x + y + 13) < 1.5 ? 'W' : '3') : '2';
});

/**
 * A spiky burst of heat.
 * @param {number} size
 */
function impact(size) {
  return radial(size, ({ radius, turn }) => {
    const spike = Math.abs(((turn * 8) % 1) - 0.5) * 2;
    return 'WWHYo'[Math.floor((5 * radius) / ((size / 2) * (0.5 + 0.55 * spike)))] ?? null;
  });
}

const FRAMES = [
  [centred(SHIELD, 0, 2), centred(impact(9), 18, -18)],
  [centred(repainted(SHIELD, '01234Nb', '234WWbB'), -2, 3), centred(impact(27), 9, -9)],
  [
    centred(SHIELD, -4, 4),
    centred(impact(15), 7, -7),
    centred(SPARKLE, 19, -4),
    centred(SPARKLE, 16, -17),
    centred(SPARKLE, 3, -19),
  ],
  [centred(SHIELD, 0, 2), centred(TWINKLE, 21, 2), centred(TWINKLE, 20, -20), centred(TWINKLE, -3, -21)],
];

/**
 * A shield is struck, recoils and holds.
 * @param {number} frame
 */
export function block(frame) {
  return FRAMES[frame];
}
