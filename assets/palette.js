import { readFileSync } from 'node:fs';

/**
 * The master palette: ramps from dark to light. Shadows lean purple-blue and lights lean yellow.
 * @type {Record<string, string[]>}
 */
const RAMPS = JSON.parse(readFileSync(new URL('palette.json', import.meta.url), 'utf8'));

/** Each colour's name (its ramp and step, as in `blue3`) with its value as 0xRRGGBB. */
export const PALETTE = new Map(
  Object.entries(RAMPS).flatMap(([ramp, steps]) =>
    steps.map((hex, step) => [`${ramp}${step}`, parseInt(hex, 16)]),
  ),
);

/**
 * Skin tones as outline, shadow, half shadow, base and light. A portrait and its hands share one.
 * @type {Record<string, string[]>}
 */
export const SKIN_TONES = {
  fair: ['rose0', 'rose2', 'rose3', 'skin8', 'skin9'],
  light: ['skin3', 'rose1', 'skin6', 'skin7', 'skin8'],
  tan: ['skin2', 'skin4', 'skin5', 'skin6', 'skin7'],
  bronze: ['skin1', 'skin3', 'skin4', 'skin5', 'skin6'],
  brown: ['skin0', 'skin2', 'skin3', 'skin4', 'skin5'],
  deep: ['skin0', 'skin1', 'skin2', 'skin3', 'skin4'],
};
