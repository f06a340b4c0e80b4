import { Pixels } from '../../../lib/pixels.js';

/** Five steps each, from dark to light. */
export const RAMPS = {
  bronze: ['skin2', 'skin3', 'skin4', 'skin5', 'orange2'],
  silver: ['slate1', 'slate2', 'slate3', 'slate4', 'slate5'],
  gold: ['gold0', 'gold1', 'gold2', 'gold3', 'gold4'],
  pewter: ['slate0', 'slate1', 'slate2', 'slate2', 'slate4'],
  wood: ['skin0', 'skin1', 'skin1', 'skin2', 'skin3'],
  marble: ['ink2', 'violet0', 'violet1', 'violet1', 'violet2'],
};

/**
 * Round surfaces, as a ramp (the piece's metal if none is named) and how many steps lighter they are.
 * @type {Record<string, {ramp?: keyof RAMPS, lift: number}>}
 */
const TURNED = {
  '#': { lift: 0 },
  '+': { lift: 1 },
  '-': { lift: -2 },
  '%': { ramp: 'wood', lift: 0 },
  '=': { ramp: 'wood', lift: 1 },
  '&': { ramp: 'marble', lift: 0 },
  '@': { ramp: 'marble', lift: 1 },
};
/** The ramp steps that polish reflects, from the left edge of a round surface to its right. */
export const REFLECTIONS = [2, 3, 4, 4, 3, 3, 3, 2, 2, 2, 1, 1, 1, 2];

/** Jewels and enamel, as their colour on the lit half and on the shaded half. */
const INLAYS = {
  R: ['red3', 'red2'],
  r: ['red2', 'red1'],
  C: ['cyan3', 'cyan2'],
  c: ['cyan2', 'cyan1'],
  B: ['blue4', 'blue3'],
  Y: ['gold4', 'gold3'],
  y: ['gold2', 'gold1'],
  L: ['violet4', 'violet3'],
  V: ['violet3', 'violet2'],
  v: ['violet2', 'violet1'],
  u: ['violet1', 'violet0'],
};

/**
 * Mirrors a left half into a whole piece, lit from the left. The digits 1 to 5 are flat steps of the metal;
 * the other characters are those of TURNED and INLAYS.
 * @param {string} leftHalf
 * @param {keyof RAMPS} metal
 */
export function cast(leftHalf, metal) {
  const rows = leftHalf
    .trim()
    .split(/\s+/)
    .map((half) => [...half, ...[...half].reverse()]);
  const width = rows[0].length;
  return new Pixels(width, rows.length).fill((x, y) => {
    const key = rows[y][x];
    const side = x < width / 2 ? 0 : 1;
    if (key === '.') return null;
    if (key in INLAYS) return INLAYS[/** @type {keyof INLAYS} */ (key)][side];
    if (!(key in TURNED)) return RAMPS[metal][Math.max(0, Number(key) - 1 - (x > width * 0.65 ? 1 : 0))];
    const left = rows[y].findIndex((other) => other in TURNED);
    const across = (x + 0.5 - left) / (width - 2 * left);
    const step = REFLECTIONS[Math.floor(across * REFLECTIONS.length)] + TURNED[key].lift;
    return RAMPS[TURNED[key].ramp ?? metal][Math.min(4, Math.max(0, step))];
  });
}
