import { DESIGNS } from './designs.js';
import { gleamFrames } from './gleam.js';
import { largeTrophy } from './large.js';
import { plaque } from './plaque.js';
import { SPARKLE_FRAMES } from '../../../lib/sparkle.js';
import { runnerUpTrophy, winnersTrophy } from './trophy.js';

/** @returns {Generator<import('../../../lib/pixels.js').Sprite>} */
export function* sprites() {
  for (const [index, design] of DESIGNS.entries()) {
    for (const [size, trophy] of Object.entries({
      won: winnersTrophy(design),
      large: largeTrophy(index, design.metal),
    })) {
      yield [`trophy/${index + 1}/${size}`, trophy];
      for (const [frame, gleam] of gleamFrames(trophy).entries())
        yield [`trophy/${index + 1}/${size}/gleam/${frame}`, gleam];
    }
    yield [`trophy/${index + 1}/runner_up`, runnerUpTrophy(design)];
  }
  yield ['plaque', plaque()];
  for (const [frame, pixels] of SPARKLE_FRAMES.entries()) yield [`sparkle/${frame}`, pixels];
}
