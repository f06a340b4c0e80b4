import { crewPortraits } from './crew.js';
import { MOODS, guide } from './guide.js';

/** @returns {Generator<import('../../../lib/pixels.js').Sprite>} */
export function* sprites() {
  for (const mood of MOODS) yield [`guide/${mood}`, guide(mood)];
  yield* crewPortraits();
}
