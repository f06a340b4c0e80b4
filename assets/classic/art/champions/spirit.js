import { DOWN, placeOf, RIGHT } from '../../../lib/shapes.js';
import { headLayersOf } from '../busts/compose.js';
import { people } from '../portraits/cast.js';
import { keyed } from '../portraits/part.js';

const [GRANDPA] = people(
  'spirit',
  '1 light squat curious round slim balding/silver kind/dark bushy soft smile gentle crew/tan/tan wrinkles longBeard',
);

/** Every key of a head, as a tone of cyan. */
const GLOW = {
  ...keyed('oshbl', [...'MMtcd']),
  ...keyed('012347', [...'Mtcdwd']),
  ...keyed('kemnNxwv', [...'MtMtttwd']),
};

/**
 * Han Si-woo's grandfather, who watches over him, beaming. His beard fades away.
 * @type {(right: number, down: number) => import('../busts/marks.js').Mark}
 */
export const spirit = (right, down) => (relief) => {
  const layers = Object.fromEntries(headLayersOf(GRANDPA));
  for (const [spot, key] of layers.head.draw(layers['face/gloat'])) {
    const [x, y] = placeOf(spot);
    if (y < 78 || (x + y) % 2) relief.set(spot + right * RIGHT + down * DOWN, GLOW[key]);
  }
};
