import { BROWS, EYES, GLINT, MOUTHS, SWEAT_DROP, UPSET_BROWS } from './features.js';
import { moved, named } from './part.js';

/** @typedef {import('./part.js').Part} Part */
/** @typedef {{ eyes: Part, brows: Part, mouth: Part, overlays: Part[] }} Expression */

const HEAVY_BROWS = ['thick', 'stern', 'bushy'];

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
    lossEyes: EYES.glaring,
    lossMouth: MOUTHS.frown,
    scowls: true,
  },
};

/**
 * @param {import('./cast.js').Person} person
 * @returns {Record<string, Expression>}
 */
export function expressionsOf(person) {
  const [eyes, brows] = [named(EYES, person.eyes), named(BROWS, person.brows)];
  const temper = named(TEMPERS, person.temper);
  const { scowling, pleading } = HEAVY_BROWS.includes(person.brows) ? UPSET_BROWS.heavy : UPSET_BROWS.light;
  const calm = { eyes, brows: brows, mouth: named(MOUTHS, person.mouth), overlays: [] };
  return {
    calm,
    blink: { ...calm, eyes: EYES.shut },
    happy: {
      eyes: temper.winEyes ?? eyes,
      brows: moved(brows, 0, -1),
      mouth: temper.winMouth,
      overlays: [GLINT],
    },
    upset: {
      eyes: temper.lossEyes,
      brows: temper.scowls ? scowling : pleading,
      mouth: temper.lossMouth,
      overlays: [SWEAT_DROP],
    },
  };
}
