import { SYMBOLS } from '../../../lib/hand-symbols.js';
import { bigHand, BIG_KNUCKLES } from './big-hand.js';
import { BARRIERS, IMPACTS, SPARKS } from './effects.js';
import { GRIPS } from './grips.js';
import { SMALL_SIGNS } from './small-signs.js';
import { FOE_SWAPS, SKIN_SWAPS } from './tones.js';

const SKINS = Object.keys(SKIN_SWAPS);

/**
 * Each "knuckles/" note has the x and y of 16 knuckles' middle pixels, or -1 -1 where the pose hides one: rows 1 to 3
 * from index to little finger, row 4's middle and ring fingers, then the thumb's lower and upper.
 */
export const notes = {
  ...Object.fromEntries(GRIPS.map(({ sign, knuckles }) => [`knuckles/${sign}`, knuckles])),
  'knuckles/big': BIG_KNUCKLES,
  'grip/skins': [...SKINS.slice(2), ...SKINS.slice(0, 2)].join(' '), // the first is the default
};

/** @returns {Generator<import('../../../lib/pixels.js').Sprite>} */
export function* sprites() {
  for (const [tone, swaps] of Object.entries({ ...SKIN_SWAPS, ...FOE_SWAPS })) {
    for (const { sign, picture } of GRIPS) yield [`grip/${tone}/${sign}`, picture.recoloured(swaps)];
  }
  const [big, wide] = [bigHand(1), bigHand(1.5)];
  for (const [tone, swaps] of Object.entries(SKIN_SWAPS)) {
    yield [`bighand/${tone}`, big.recoloured(swaps)];
    yield [`bighand/wide/${tone}`, wide.recoloured(swaps)];
    for (const { sign, picture } of GRIPS)
      yield [`grip/large/${tone}/${sign}`, picture.doubled().recoloured(swaps)];
  }
  for (const [sign, picture] of Object.entries(SYMBOLS)) yield [`sign/${sign}`, picture];
  for (const { sign, picture } of SMALL_SIGNS) yield [`sign/small/${sign}`, picture];
  for (const [name, frames] of Object.entries({ spark: SPARKS, impact: IMPACTS, barrier: BARRIERS })) {
    for (const [frame, picture] of frames.entries()) yield [`${name}/${frame}`, picture];
  }
}
