import { SYMBOLS } from '../../../lib/hand-symbols.js';
import { bigHand, BIG_KNUCKLES } from './big-hand.js';
import { CUFFS } from './cuffs.js';
import { BARRIERS, IMPACTS, SPARKS } from './effects.js';
import { GRIPS } from './grips.js';
import { SMALL_SIGNS } from './small-signs.js';
import { FOE_SWAPS, GLOVE_SWAPS, SKIN_SWAPS } from './tones.js';

const SKINS = Object.keys(SKIN_SWAPS);

/**
 * Each "knuckles/" note has the x and y of 16 knuckles' middle pixels, or -1 -1 where the pose hides one: rows 1 to 3
 * from index to little finger, row 4's middle and ring fingers, then the thumb's lower and upper.
 */
export const notes = {
  ...Object.fromEntries(GRIPS.map(({ pose, knuckles }) => [`knuckles/${pose}`, knuckles])),
  'knuckles/big': BIG_KNUCKLES,
  'grip/skins': [...SKINS.slice(2), ...SKINS.slice(0, 2)].join(' '), // the first is the default
};

/** @returns {Generator<import('../../../lib/pixels.js').Sprite>} */
export function* sprites() {
  const signs = GRIPS.filter(({ pose }) => pose in SYMBOLS);
  for (const [tone, swaps] of Object.entries(FOE_SWAPS)) {
    for (const { pose, picture } of signs) yield [`grip/${tone}/${pose}`, picture.recoloured(swaps)];
  }
  const [bare, gloved] = [true, false].map((hasNails) =>
    [1, 1.5].map((scale) => bigHand(scale, { hasNails })),
  );
  for (const [tone, swaps] of Object.entries({ ...SKIN_SWAPS, glove: GLOVE_SWAPS })) {
    const [big, wide] = tone === 'glove' ? gloved : bare;
    yield [`bighand/${tone}`, big.recoloured(swaps)];
    yield [`bighand/wide/${tone}`, wide.recoloured(swaps)];
    for (const { pose, picture } of GRIPS) {
      yield [`grip/${tone}/${pose}`, picture.recoloured(swaps)];
      yield [`grip/large/${tone}/${pose}`, picture.doubled().recoloured(swaps)];
    }
  }
  for (const [id, picture] of Object.entries(CUFFS)) {
    yield [`cuff/${id}`, picture];
    yield [`cuff/large/${id}`, picture.doubled()];
  }
  for (const [sign, picture] of Object.entries(SYMBOLS)) yield [`sign/${sign}`, picture];
  for (const { sign, picture } of SMALL_SIGNS) yield [`sign/small/${sign}`, picture];
  for (const [name, frames] of Object.entries({ spark: SPARKS, impact: IMPACTS, barrier: BARRIERS })) {
    for (const [frame, picture] of frames.entries()) yield [`${name}/${frame}`, picture];
  }
}
