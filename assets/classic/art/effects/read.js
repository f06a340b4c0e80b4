import { radial } from '../../../lib/icon-kit.js';
import { centred, FLARE_SIZE } from './placing.js';

const FRAMES = [
  { opening: 4.5, gaze: 0, bracketReach: 23, hasCrosshairs: false },
  { opening: 7, gaze: -5, bracketReach: 21, hasCrosshairs: false },
  { opening: 9, gaze: 5, bracketReach: 20, hasCrosshairs: false },
  { opening: 11, gaze: 0, bracketReach: 18, hasCrosshairs: true },
];

const EYE_HALF_WIDTH = 17;

/** @type {(opening: number, gaze: number) => import('../../../lib/pixels.js').Pixels} */
function eye(opening, gaze) {
  return radial(FLARE_SIZE, ({ x, y }) => {
    const belowLid = opening * (1 - (x / EYE_HALF_WIDTH) ** 2) - Math.abs(y);
    if (belowLid < 0) return null;
    if (belowLid < 1.8) return y < 0 ? 'C' : 'c';
    if (belowLid < 2.9) return 'a';
    const fromPupil = Math.hypot(x - gaze, y);
    if (Math.hypot(x - gaze + 2, y + 2) < 1.6) return 'W';
    if (fromPupil < 3) return 'K';
    if (fromPupil < 5.8) return y > 2 ? 'C' : y > -2 ? 'c' : 'd';
    if (fromPupil < 7) return 'a';
    return y < 0 && belowLid < 4.4 ? '4' : 'W';
  });
}

/** @type {(reach: number, hasCrosshairs: boolean) => import('../../../lib/pixels.js').Pixels} */
function reticle(reach, hasCrosshairs) {
  return radial(FLARE_SIZE, ({ x, y }) => {
    const [far, near] = [Math.max(Math.abs(x), Math.abs(y)), Math.min(Math.abs(x), Math.abs(y))];
    if (hasCrosshairs && near < 1 && far > 14 && far < 23) return 'W';
    if (far > reach || far < reach - 3 || near < reach - 9) return null;
    return far > reach - 1 ? 'W' : far > reach - 2 ? 'C' : 'c';
  });
}

/**
 * An eye opens and looks both ways while a reticle closes on it.
 * @param {number} frame
 */
export function read(frame) {
  const { opening, gaze, bracketReach, hasCrosshairs } = FRAMES[frame];
  return [centred(reticle(bracketReach, hasCrosshairs)), centred(eye(opening, gaze))];
}
