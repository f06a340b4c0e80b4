import { DESIGNS } from './designs.js';
import { plaque } from './plaque.js';
import { SPARKLE_FRAMES } from '../../../lib/sparkle.js';
import { runnerUpTrophy, winnersTrophy } from './trophy.js';

/** @returns {Generator<import('../../../lib/pixels.js').Sprite>} */
export function* sprites() {
  for (const [index, design] of DESIGNS.entries()) {
    yield [`trophy/${index + 1}/won`, winnersTrophy(design)];
    yield [`trophy/${index + 1}/runner_up`, runnerUpTrophy(design)];
  }
  yield ['plaque', plaque()];
  for (const [frame, pixels] of SPARKLE_FRAMES.entries()) yield [`sparkle/${frame}`, pixels];
}
