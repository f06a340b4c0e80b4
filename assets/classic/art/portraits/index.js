import { CAST } from './cast.js';
import { portraitsOf } from './compose.js';

/**
 * Each portrait's key in SKIN_TONES, which also colours that person's hands.
 * @type {Record<string, string>}
 */
export const skinToneByPortrait = Object.fromEntries(CAST.map(({ id, skin }) => [id, skin]));

export const notes = Object.fromEntries(CAST.map(({ id, skin }) => [`skin/${id}`, skin]));

/** @returns {Generator<import('../../../lib/pixels.js').Sprite>} */
export function* sprites() {
  for (const person of CAST) {
    for (const [mood, picture] of portraitsOf(person)) yield [`portrait/${person.id}/${mood}`, picture];
  }
}
