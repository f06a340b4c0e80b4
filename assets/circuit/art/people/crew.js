// The rivals who come down after hours, with the faces that they have in the career.
import { readFileSync } from 'node:fs';
import { CAST } from '../../../classic/art/portraits/cast.js';
import { portraitsOf } from '../../../classic/art/portraits/compose.js';
import { RIVALS } from '../../../classic/art/portraits/rivals.js';

/** @type {{ id: string }[]} */
const CREW = JSON.parse(readFileSync(new URL('../../../../data/circuit/crew.json', import.meta.url), 'utf8'));

/** @returns {Generator<import('../../../lib/pixels.js').Sprite>} */
export function* crewPortraits() {
  for (const { id } of CREW) {
    const person = [...CAST, ...RIVALS].find((rival) => rival.id === id);
    if (!person) throw new Error(`The crew's "${id}" has no portrait in the career`);
    yield [`crew/${id}`, Object.fromEntries(portraitsOf(person)).calm];
  }
}
