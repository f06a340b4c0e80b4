// The entrances of the eight champions, under `champion/<id>/`:
//
//   figure     At most 140×150, facing left and cut flat at the waist.
//   mote/0..3  A particle that loops, to scatter behind them.
//   colours    A note: four colours for the backdrop, from dark to light, as decimal RGB.
import { PALETTE } from '../../../palette.js';
import { RIVALS } from '../portraits/rivals.js';
import { figureOf } from './figure.js';
import { MOTES } from './motes.js';
import { POSES } from './poses.js';

/** Each stands apart from the champion's clothes. */
const BACKDROPS = {
  npc_092: ['ink1', 'violet0', 'pink0', 'orange1'],
  npc_093: ['blue0', 'blue2', 'blue4', 'blue5'],
  npc_094: ['ink1', 'cyan0', 'cyan2', 'cyan3'],
  npc_095: ['ink0', 'ink2', 'slate0', 'pink2'],
  npc_096: ['ink0', 'blue0', 'blue2', 'cyan2'],
  npc_097: ['skin0', 'red1', 'orange0', 'gold3'],
  npc_098: ['ink1', 'wood0', 'gold1', 'gold3'],
  npc_099: ['ink0', 'violet0', 'violet1', 'gold3'],
};

export const notes = Object.fromEntries(
  Object.entries(BACKDROPS).map(([id, colours]) => [
    `champion/${id}/colours`,
    colours.map((colour) => PALETTE.get(colour)).join(' '),
  ]),
);

/** @returns {Generator<import('../../../lib/pixels.js').Sprite>} */
export function* sprites() {
  for (const person of RIVALS.filter(({ id }) => id in POSES)) {
    yield [`champion/${person.id}/figure`, figureOf(person, POSES[person.id])];
    for (const frame of [0, 1, 2, 3]) yield [`champion/${person.id}/mote/${frame}`, MOTES[person.id](frame)];
  }
}
