import { SKIN_TONES } from '../../../palette.js';
import { withAccents } from './accents.js';
import { closeUps } from './close-ups.js';
import { burstFrames, clashFrames } from './impacts.js';
import { POSES } from './poses.js';
import { sculpt } from '../../../lib/sculpt.js';
import { SYMBOLS } from '../../../lib/hand-symbols.js';

/** @typedef {import('../../../lib/pixels.js').Sprite} Sprite */

/** @type {(kind: string, pictures: Sprite[]) => Generator<Sprite>} */
function* inEveryTone(kind, pictures) {
  for (const [tone, colours] of Object.entries(SKIN_TONES)) {
    const swaps = Object.fromEntries(SKIN_TONES.tan.map((colour, step) => [colour, colours[step]]));
    for (const [name, picture] of pictures) yield [`${kind}/${tone}/${name}`, picture.recoloured(swaps)];
  }
}

/** @returns {Generator<Sprite>} */
export function* sprites() {
  yield* inEveryTone(
    'hand',
    Object.entries(POSES).map(([name, pose]) => [name, withAccents(name, sculpt(pose))]),
  );
  yield* inEveryTone('closeup', closeUps());
  yield* inEveryTone('symbol', Object.entries(SYMBOLS));
  for (const [frame, pixels] of burstFrames().entries()) yield [`burst/${frame}`, pixels];
  for (const [frame, pixels] of clashFrames().entries()) yield [`clash/${frame}`, pixels];
}
