import { BROWS, EYES, MOUTHS, SWEAT_DROP } from './features.js';
import { moved, named } from './part.js';

/** @typedef {import('./part.js').Part} Part */
/** @typedef {{ eyes: Part, brows: Part[], mouth: Part, overlays: Part[] }} Expression */

const NOSE_COLUMN = 25;

/** What each temper does on a win and a loss. Without `winEyes`, the eyes stay as they are. */
const TEMPERS = {
  sunny: {
    winEyes: EYES.smiling,
    winMouth: MOUTHS.laugh,
    lossEyes: EYES.wincing,
    lossMouth: MOUTHS.groan,
    scowls: false,
  },
  gentle: {
    winEyes: EYES.smiling,
    winMouth: MOUTHS.grin,
    lossEyes: EYES.downcast,
    lossMouth: MOUTHS.frown,
    scowls: false,
  },
  fiery: {
    winEyes: null,
    winMouth: MOUTHS.laugh,
    lossEyes: EYES.glaring,
    lossMouth: MOUTHS.gritted,
    scowls: true,
  },
  stoic: {
    winEyes: null,
    winMouth: MOUTHS.pleased,
    lossEyes: EYES.wincing,
    lossMouth: MOUTHS.frown,
    scowls: true,
  },
};

/**
 * Brows cut into columns and tilted, so that their inner ends drop by `drop` pixels (or rise, if negative).
 * @param {Part} brows
 * @param {number} drop
 * @returns {Part[]}
 */
function tilted({ left, top, rows }, drop) {
  return [...rows[0]].map((_, column) => {
    const inwardness = Math.max(0, 1 - (Math.abs(left + column - NOSE_COLUMN) - 3) / 6);
    const shift = Math.round(drop * (inwardness - 0.3));
    return { left: left + column, top: top + shift, rows: rows.map((row) => row[column]) };
  });
}

/**
 * @param {import('./cast.js').Person} person
 * @returns {Record<string, Expression>}
 */
export function expressionsOf(person) {
  const [eyes, brows] = [named(EYES, person.eyes), named(BROWS, person.brows)];
  const temper = named(TEMPERS, person.temper);
  const calm = { eyes, brows: [brows], mouth: named(MOUTHS, person.mouth), overlays: [] };
  return {
    calm,
    blink: { ...calm, eyes: EYES.shut },
    happy: {
      eyes: temper.winEyes ?? eyes,
      brows: [moved(brows, 0, -1)],
      mouth: temper.winMouth,
      overlays: [],
    },
    upset: {
      eyes: temper.lossEyes,
      brows: tilted(brows, temper.scowls ? 2 : -3),
      mouth: temper.lossMouth,
      overlays: [SWEAT_DROP],
    },
  };
}
