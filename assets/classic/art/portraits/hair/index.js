import { HEADWEAR } from '../../busts/hair/headwear.js';
import { SHOWY_HAIR } from '../../busts/hair/showy.js';
import { named, part } from '../part.js';
import { COVERED_HAIR } from './covered.js';
import { LONG_HAIR } from './long.js';
import { portraitRow, redrawn, sampled } from './reduced.js';
import { SHORT_HAIR } from './short.js';

/** @typedef {import('../part.js').Part} Part */
/** @typedef {{ front: Part[], back?: Part[] }} Hairstyle The back hangs behind the head and shoulders. */

/** @type {Record<string, Hairstyle>} */
const HAIRSTYLES = { ...SHORT_HAIR, ...LONG_HAIR, ...COVERED_HAIR };

/**
 * What is too fine to shrink.
 * @type {Record<string, Part>}
 */
const SMALL_HEADWEAR = {
  flower: part(8, 11)`
    ...HHG
    .H.HHG.G
    HHHFGFGGF
    HHGFygGGF
    .GFFgfFF
    .HHGFFGG
    .HGGEGGF
    ..GF.FF`,
};

/** A portrait's face is turned less than a bust's, so hair that would cross it there is left out. */
const FACE = { left: 15, right: 34, top: 17 };

/** @type {(parts: Part[], isCut: (x: number, y: number) => boolean) => Part[]} */
const cut = (parts, isCut) =>
  parts.map(({ left, top, rows }) => ({
    left,
    top,
    rows: rows.map((row, y) => row.replace(/./g, (key, x) => (isCut(left + x, top + y) ? '.' : key))),
  }));

for (const [name, { front, back = [] }] of Object.entries(SHOWY_HAIR)) {
  HAIRSTYLES[name] = {
    front: cut([sampled(front)], (x, y) => x >= FACE.left && x <= FACE.right && y >= FACE.top),
    back: [sampled(back)],
  };
}

/**
 * A person's hair, under their headwear.
 * @param {import('../cast.js').Person} person
 * @returns {Hairstyle}
 */
export function hairstyleOf({ hair, extras }) {
  const { front, back = [] } = named(HAIRSTYLES, hair);
  const worn = extras.find((extra) => extra in HEADWEAR);
  if (!worn) return { front, back };
  const { brim = 0, marks } = HEADWEAR[worn];
  /** @type {(x: number, y: number) => boolean} */
  const isCovered = (_, y) => y < portraitRow(brim);
  return {
    front: [...cut(front, isCovered), SMALL_HEADWEAR[worn] ?? redrawn(marks)],
    back: cut(back, isCovered),
  };
}
