import { COVERED_HAIR } from './covered.js';
import { LONG_HAIR } from './long.js';
import { SHORT_HAIR } from './short.js';

/**
 * @typedef {object} Hairstyle
 * @property {import('../marks.js').Mark[]} front
 * @property {import('../marks.js').Mark[]} [back] Hangs behind the head and shoulders.
 * @property {boolean} [hidesEar]
 */

export const HAIRSTYLES = { ...SHORT_HAIR, ...LONG_HAIR, ...COVERED_HAIR };
