// The letters that every grid is drawn in, each group from dark to light:
//   oshbl  skin      01234  hair      ABCD  clothes    WXYZ trim      EFGH  headwear
//   ji     iris      mn     lips      e     brows      k    ink       uvw   steel and white
//   qr     mouth     fgy    gold      tcd   cyan light             x     eyelids
import { keyed } from './part.js';

export const FIXED_COLOURS = {
  k: 'ink0',
  ...keyed('uvw', ['slate1', 'slate3', 'slate5']),
  ...keyed('qr', ['red0', 'red3']),
  ...keyed('fgy', ['gold1', 'gold2', 'gold4']),
  ...keyed('tcd', ['cyan1', 'cyan2', 'cyan3']),
};

export const HAIR_COLOURS = {
  black: ['ink0', 'ink0', 'ink1', 'slate0', 'slate1'],
  raven: ['ink0', 'ink0', 'ink1', 'slate0', 'slate2'],
  espresso: ['ink0', 'skin0', 'wood0', 'wood1', 'wood2'],
  brown: ['skin0', 'wood0', 'wood1', 'wood2', 'wood3'],
  chestnut: ['skin0', 'skin1', 'skin2', 'skin3', 'skin5'],
  ginger: ['skin1', 'skin3', 'orange0', 'orange1', 'orange2'],
  blond: ['skin1', 'gold1', 'gold2', 'gold3', 'gold4'],
  sandy: ['wood0', 'wood2', 'wood3', 'wood4', 'skin8'],
  iron: ['ink0', 'slate0', 'slate1', 'slate2', 'slate3'],
  silver: ['ink1', 'slate2', 'slate3', 'slate4', 'slate5'],
  pink: ['red0', 'pink0', 'pink1', 'pink2', 'pink3'],
  teal: ['ink0', 'cyan0', 'cyan1', 'cyan2', 'cyan3'],
  plum: ['ink0', 'violet0', 'violet1', 'violet2', 'violet3'],
  wine: ['skin0', 'red0', 'red1', 'red2', 'red3'],
};

/**
 * Brows that differ from the hair, because it is dyed or too pale to show a mood.
 * @type {Record<string, string>}
 */
export const BROW_COLOURS = { silver: 'slate0', teal: 'wood0', plum: 'ink1', black: 'ink1', raven: 'ink1' };

export const CLOTH_COLOURS = {
  red: ['red0', 'red1', 'red2', 'red3'],
  maroon: ['ink0', 'red0', 'red1', 'red2'],
  orange: ['red0', 'orange0', 'orange1', 'orange2'],
  gold: ['gold0', 'gold1', 'gold2', 'gold3'],
  green: ['green0', 'green1', 'green2', 'green3'],
  forest: ['ink0', 'green0', 'green1', 'green2'],
  teal: ['ink1', 'cyan0', 'cyan1', 'cyan2'],
  sky: ['ink1', 'blue3', 'blue4', 'blue5'],
  violet: ['ink1', 'violet1', 'violet2', 'violet3'],
  pink: ['red0', 'pink1', 'pink2', 'pink3'],
  white: ['ink2', 'slate3', 'slate4', 'slate5'],
  grey: ['ink1', 'slate1', 'slate2', 'slate3'],
  black: ['ink0', 'ink2', 'slate0', 'slate1'],
  tan: ['wood0', 'wood2', 'wood3', 'wood4'],
};

export const IRIS_COLOURS = {
  dark: ['skin0', 'skin2'],
  brown: ['skin1', 'skin4'],
  hazel: ['gold0', 'gold1'],
  green: ['green0', 'green2'],
  blue: ['blue1', 'blue4'],
  grey: ['slate0', 'slate2'],
};

export const LIPSTICKS = {
  red: ['red1', 'red2'],
  rose: ['rose0', 'rose1'],
  berry: ['red0', 'pink0'],
  wine: ['red0', 'red1'],
};

/**
 * Unpainted lips for each skin tone.
 * @type {Record<string, string[]>}
 */
export const LIP_COLOURS = {
  fair: ['rose0', 'rose2'],
  light: ['rose0', 'rose2'],
  tan: ['skin2', 'rose1'],
  bronze: ['skin1', 'rose1'],
  brown: ['skin0', 'rose0'],
  deep: ['skin0', 'rose0'],
};
