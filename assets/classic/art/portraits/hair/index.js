import { COVERED_HAIR } from './covered.js';
import { LONG_HAIR } from './long.js';
import { SHORT_HAIR } from './short.js';

/** @typedef {import('../part.js').Part} Part */
/** @typedef {{ front: Part[], back?: Part[] }} Hairstyle The back hangs behind the head and shoulders. */

export const HAIRSTYLES = { ...SHORT_HAIR, ...LONG_HAIR, ...COVERED_HAIR };
