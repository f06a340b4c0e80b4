// Hands are drawn once, in the player's tan, and recoloured. A tone that repeats no colour shares that one's stencil.
import { SKIN_TONES } from '../../../palette.js';
import { SILHOUETTE } from '../../../lib/sculpt.js';

/** Cloth from dark to light, then trim from dark to light. */
const PLAYER_CUFF = ['blue0', 'blue2', 'blue3', 'gold1', 'gold3'];
const IRON_CUFF = ['ink1', 'ink2', 'slate0', 'slate1', 'slate2'];
const LEATHER_CUFF = ['skin0', 'wood0', 'wood1', 'wood2', 'wood3'];
const GLOVE_CUFF = ['ink1', 'ink2', 'slate0', 'slate2', 'slate5'];

const GLOVE = ['slate1', 'slate2', 'slate3', 'slate4', 'slate5'];

/** Outline, shadow, half shadow, base and light, as in SKIN_TONES, then the cuff. */
const FOES = {
  ember: ['skin0', 'red0', 'red1', 'orange0', 'orange1', ...IRON_CUFF],
  stone: ['ink1', 'ink2', 'slate0', 'slate1', 'slate2', ...LEATHER_CUFF],
  steel: ['ink2', 'slate0', 'slate1', 'slate2', 'slate4', ...LEATHER_CUFF],
  sea: ['blue0', 'blue1', 'cyan0', 'cyan1', 'cyan2', ...IRON_CUFF],
  kelp: ['ink1', 'ink2', 'green0', 'green1', 'green2', ...LEATHER_CUFF],
  frost: ['blue0', 'blue2', 'blue3', 'blue4', 'blue5', ...IRON_CUFF],
  ghost: ['violet0', 'violet1', 'slate1', 'slate2', 'violet4', ...LEATHER_CUFF],
  shade: ['ink1', 'violet0', 'ink2', 'slate0', 'violet2', ...LEATHER_CUFF],
  brass: ['wood0', 'wood1', 'gold0', 'gold1', 'gold2', ...IRON_CUFF],
  coral: ['red0', 'pink0', 'rose0', 'rose1', 'rose2', ...IRON_CUFF],
};

const DRAWN = [SILHOUETTE, ...SKIN_TONES.tan, ...PLAYER_CUFF];

/** @type {(colours: string[]) => Record<string, string>} */
const swapsTo = (colours) => Object.fromEntries(DRAWN.map((colour, at) => [colour, colours[at]]));

/** The letters in which hands and cuffs are drawn, in the order of DRAWN. */
export const LEGEND = Object.fromEntries([...'koshbLdcCgG'].map((key, at) => [key, DRAWN[at]]));

export const SKIN_SWAPS = Object.fromEntries(
  Object.entries(SKIN_TONES).map(([tone, skin]) => [tone, swapsTo([SILHOUETTE, ...skin, ...PLAYER_CUFF])]),
);

/** Near white and grey, cuff and all, for the game to multiply by a colour. */
export const GLOVE_SWAPS = swapsTo(['ink0', ...GLOVE, ...GLOVE_CUFF]);

export const FOE_SWAPS = Object.fromEntries(
  Object.entries(FOES).map(([tone, colours]) => [tone, swapsTo(['ink0', ...colours])]),
);
