import { Pixels } from '../../../lib/pixels.js';
import { SKIN_TONES } from '../../../palette.js';
import { CLOTH_COLOURS, FIXED_COLOURS, HAIR_COLOURS, IRIS_COLOURS, LIPSTICKS } from '../portraits/colours.js';
import { keyed, layer } from '../portraits/part.js';
import { EXPRESSIONS } from './expressions.js';
import { AGE_LINES, BACK_HAIR, FRONT_HAIR, HEAD, JACKET, PENCIL, STAR_EARRINGS } from './figure.js';
import { jazzHands } from './jazz.js';
import { WATCHING } from './watching.js';

/** @type {Record<string, string>} */
const LEGEND = {
  ...FIXED_COLOURS,
  ...keyed('oshbl', SKIN_TONES.light),
  ...keyed('01234', ['skin0', 'red0', 'red1', 'orange0', 'orange1']),
  ...keyed('567', HAIR_COLOURS.silver.slice(1)),
  ...keyed('ABCD', CLOTH_COLOURS.teal),
  ...keyed('XYZ', CLOTH_COLOURS.gold.slice(1)),
  ...keyed('ji', IRIS_COLOURS.green),
  ...keyed('mn', LIPSTICKS.red),
  ...keyed('EFG', ['ink1', 'ink2', 'slate0']),
  a: 'skin5',
  e: 'skin1',
  p: 'rose2',
};

/** @type {(...parts: import('../portraits/part.js').Part[]) => Pixels} */
const paint = (...parts) => layer(parts, LEGEND);

/** @returns {Generator<import('../../../lib/pixels.js').Sprite>} */
export function* sprites() {
  for (const [name, { face, hands = [], effects = [] }] of Object.entries(EXPRESSIONS)) {
    const picture = paint(BACK_HAIR, FRONT_HAIR, PENCIL, JACKET)
      .outlined('skin0')
      .draw(paint(HEAD, AGE_LINES).outlined('skin2'))
      .draw(paint(FRONT_HAIR, ...face, STAR_EARRINGS))
      .draw(paint(...hands).outlined('skin1'))
      .draw(paint(...effects));
    yield [`jessie/${name}`, picture];
  }
  const bustLegend = { ...LEGEND, 7: 'orange0', N: LEGEND.n, W: 'gold0', x: LEGEND.b };
  for (const [frame, sway] of [-1, 1].entries()) yield [`jessie/jazz/${frame}`, jazzHands(sway, bustLegend)];
  for (const [name, parts] of Object.entries(WATCHING)) {
    const figure = new Pixels(28, 52);
    for (const { left, top, rows } of parts) figure.draw(Pixels.fromGrid(rows.join(' '), LEGEND), left, top);
    yield [`jessie/watching/${name}`, figure.outlined('skin0')];
  }
}
