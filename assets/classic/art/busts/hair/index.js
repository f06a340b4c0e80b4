import { placeOf } from '../../../../lib/shapes.js';
import { named } from '../../portraits/part.js';
import { COVERED_HAIR } from './covered.js';
import { HEADWEAR } from './headwear.js';
import { LONG_HAIR } from './long.js';
import { SHORT_HAIR } from './short.js';
import { SHOWY_HAIR } from './showy.js';

/** @typedef {import('../marks.js').Mark} Mark */

/**
 * @typedef {object} Hairstyle
 * @property {Mark[]} front
 * @property {Mark[]} [back] Hangs behind the head and shoulders.
 * @property {boolean} [hidesEar]
 */

const HAIRSTYLES = { ...SHORT_HAIR, ...LONG_HAIR, ...COVERED_HAIR, ...SHOWY_HAIR };

/** @type {(row: number) => Mark} */
const cutAbove = (row) => (hair) => {
  for (const spot of hair.keys()) if (placeOf(spot)[1] < row) hair.delete(spot);
};

/**
 * A person's hair, under their headwear.
 * @param {import('../../portraits/cast.js').Person} person
 * @returns {Hairstyle}
 */
export function hairstyleOf({ hair, extras }) {
  const style = named(HAIRSTYLES, hair);
  const worn = extras.find((extra) => extra in HEADWEAR);
  if (!worn) return style;
  const { brim = 0, marks } = HEADWEAR[worn];
  return {
    front: [...style.front, cutAbove(brim), ...marks],
    back: [...(style.back ?? []), cutAbove(brim)],
    hidesEar: style.hidesEar || ['headphones', 'antenna'].includes(worn),
  };
}
