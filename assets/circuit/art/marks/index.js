import { solid, stacked } from '../../../lib/icon-kit.js';
import { CONDITIONS } from './conditions.js';
import { DICE } from './dice.js';
import { ELEMENTS } from './elements.js';
import { EMBLEMS } from './emblems.js';
import { GEMS } from './gems.js';
import { INLINE } from './inline.js';
import { MENU } from './menu.js';
import { PACKS } from './packs.js';
import { PATHS } from './paths.js';
import { RELICS } from './relics.js';
import { SKILLS } from './skills.js';
import { STOPS } from './stops.js';
import { TEMPERS } from './tempers.js';

const KINDS = [
  { kind: 'gem', size: 12, table: GEMS },
  { kind: 'condition', size: 12, table: CONDITIONS },
  { kind: 'temper', size: 12, table: TEMPERS },
  { kind: 'element', size: 9, table: ELEMENTS },
  { kind: 'mark', size: 9, table: INLINE },
  { kind: 'stop', size: 20, table: STOPS },
  { kind: 'relic', size: 24, table: RELICS },
  { kind: 'menu', size: 12, table: MENU },
  { kind: 'skill', size: 12, table: SKILLS },
  { kind: 'pack', size: 24, table: PACKS },
  { kind: 'path', size: 24, table: PATHS },
  { kind: 'emblem', size: 24, table: EMBLEMS },
  { kind: 'flux', size: 20, table: DICE },
];

/**
 * Centres and outlines each picture. Throws for one that leaves no room for its outline.
 * @returns {Generator<import('../../../lib/pixels.js').Sprite>}
 */
export function* sprites() {
  for (const { kind, size, table } of KINDS) {
    for (const [id, picture] of Object.entries(table)) {
      const [x, y] = [(size - picture.width) >> 1, (size - picture.height) >> 1];
      if (x < 1 || y < 1) throw new Error(`The picture of ${kind}/${id} is over ${size - 2} pixels across`);
      yield [`${kind}/${id}`, stacked(size, [solid(x, y, picture)])];
    }
  }
}
