import { CAST } from './cast.js';
import { portraitsOf } from './compose.js';
import { RIVALS } from './rivals.js';

const EVERYONE = [...CAST, ...RIVALS];

/**
 * Each portrait's key in SKIN_TONES, which also colours that person's hands.
 * @type {Record<string, string>}
 */
export const skinToneByPortrait = Object.fromEntries(EVERYONE.map(({ id, skin }) => [id, skin]));

export const notes = Object.fromEntries(EVERYONE.map(({ id, skin }) => [`skin/${id}`, skin]));

/** @returns {Generator<import('../../../lib/pixels.js').Sprite>} */
export function* sprites() {
  for (const person of EVERYONE) {
    for (const [mood, picture] of portraitsOf(person)) yield [`portrait/${person.id}/${mood}`, picture];
  }
}
