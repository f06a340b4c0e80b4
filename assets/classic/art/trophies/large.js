import { Pixels } from '../../../lib/pixels.js';
import { DESIGNS } from './designs.js';
import { winnersTrophy } from './trophy.js';

/** @param {number} index */
export function largeTrophy(index) {
  const [small, zoom] = [winnersTrophy(DESIGNS[index]), 1 + index / 5];
  return new Pixels(32 + index * 8, 40 + index * 8).fill((x, y) =>
    small.get(Math.floor(x / (1 + index / 4)), Math.floor(y / zoom)),
  );
}
