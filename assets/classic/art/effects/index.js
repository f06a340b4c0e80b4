import { stacked } from '../../../lib/icon-kit.js';
import { bend } from './bend.js';
import { block } from './block.js';
import { luck } from './luck.js';
import { FLARE_SIZE, FRAME_COUNT } from './placing.js';
import { read } from './read.js';

/** @returns {Generator<import('../../../lib/pixels.js').Sprite>} */
export function* sprites() {
  for (const [name, layersOf] of Object.entries({ read, bend, luck, block })) {
    for (let frame = 0; frame < FRAME_COUNT; frame++) {
      yield [`flare/${name}/${frame}`, stacked(FLARE_SIZE, layersOf(frame))];
    }
  }
}
