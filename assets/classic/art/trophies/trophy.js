import { Pixels } from '../../../lib/pixels.js';
import { RUNNER_UP_PLINTH } from './designs.js';
import { cast } from './metalwork.js';

/** @typedef {import('./designs.js').Design} Design */

const [WIDTH, HEIGHT] = [32, 40];

const GLOBE = Pixels.fromGrid(
  `
  .....BBBbbb.....
  ...LLLBBbbGGg...
  ..LLLLLBbGGGGg..
  .BLLLLBBbbGGGgg.
  .WWLLGBbbbbGngg.
  BWBLGBbbbGGnnggn
  BBBBGbbbGGGGgnnd
  BBbbbGGbGGGgggnd
  bbbbGGGGbbGggnnd
  bbbbGGGGbnggennd
  bbbbbGGgnnggendd
  .nbbbGgnnnnendd.
  .nnnnggnnnnnddd.
  ..nnngnnnndddd..
  ...nnnnnddddd...
  .....dddddd.....`,
  {
    W: 'slate5',
    B: 'blue5',
    b: 'blue4',
    n: 'blue3',
    d: 'blue2',
    L: 'green4',
    G: 'green3',
    g: 'green2',
    e: 'green1',
  },
);

/** Drains the colour from jewels and the globe, keeping their light and shade. */
const DULLED = Object.fromEntries(
  Object.entries({
    slate0: ['blue2', 'violet0'],
    slate1: ['blue3', 'red1', 'red2', 'violet1', 'cyan1', 'cyan2'],
    slate2: ['blue4', 'blue5', 'red3', 'violet2', 'cyan3', 'green1'],
    slate3: ['violet3', 'green2', 'green3'],
    slate4: ['violet4', 'green4', 'slate5'],
  }).flatMap(([grey, colours]) => colours.map((colour) => [colour, grey])),
);

/** @type {(design: Design, metal: Design['metal'] | 'pewter') => Pixels} */
function bodyOf({ body, holdsGlobe }, metal) {
  const pixels = cast(body, metal);
  return holdsGlobe ? pixels.draw(GLOBE, (pixels.width - GLOBE.width) / 2, 0) : pixels;
}

/** Stands the pieces, given from the bottom up, on the bottom edge. */
function stacked(/** @type {Pixels[]} */ pieces) {
  const trophy = new Pixels(WIDTH, HEIGHT);
  let top = HEIGHT - 1;
  for (const piece of pieces) {
    top -= piece.height;
    trophy.draw(piece, 1, top);
  }
  return trophy.outlined('ink0');
}

/** @param {Design} design */
export function winnersTrophy(design) {
  const { plinth, crest, metal } = design;
  return stacked([cast(plinth, metal), bodyOf(design, metal), ...(crest ? [cast(crest, metal)] : [])]);
}

/** The same body in dull silver, with no crest or colour, on a low plain plinth. */
export function runnerUpTrophy(/** @type {Design} */ design) {
  return stacked([cast(RUNNER_UP_PLINTH, 'pewter'), bodyOf(design, 'pewter').recoloured(DULLED)]);
}
