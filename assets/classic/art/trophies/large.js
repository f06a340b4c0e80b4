// The winners' trophies as they are lifted, from 32×40 to 64×72. Each base is wide enough for a bust's grip.
import { Pixels } from '../../../lib/pixels.js';
import { Relief } from '../../../lib/relief.js';
import { keyed } from '../portraits/part.js';
import { RAMPS } from './metalwork.js';
import { BLUE, disc, facets, GEM, globe, inlay, LAND, MARBLE, METAL, pair, turned, WOOD } from './turning.js';

/** @typedef {import('./turning.js').Piece} Piece */

const LEGEND = {
  ...keyed(WOOD, RAMPS.wood),
  ...keyed(MARBLE, RAMPS.marble),
  ...keyed(BLUE, ['blue1', 'blue2', 'blue3', 'blue4', 'blue5']),
  ...keyed(GEM, ['violet0', 'violet1', 'violet2', 'violet3', 'violet4']),
  ...keyed(LAND, ['green0', 'green1', 'green2', 'green3', 'green4']),
  ...keyed('PQRCDGYW', ['red1', 'red2', 'red3', 'cyan1', 'cyan3', 'gold2', 'gold4', 'slate5']),
};

const RUBY = '..11.. .1RQ1. 1RWQP1 1QQQP1 .1QP1. ..55..';

/** @type {(ramp: string, radius: number, top: number, bottom: number) => Piece[]} */
const plinth = (ramp, radius, top, bottom) => [
  disc(ramp === WOOD ? WOOD : METAL, radius, top, top + 2),
  disc(ramp, radius - 1, top + 2, bottom - 2, 0),
  disc(ramp === WOOD ? WOOD : METAL, radius + 1, bottom - 2, bottom),
  inlay(bottom - 7, '555555555554 421212211123 433333333332'),
];

/** @type {Piece[][]} */
const DESIGNS = [
  [
    pair(METAL, '9,7,1.2 13,6,1.2 13.6,11,1.2 11,15,1.2 7,17,1.2'),
    disc(METAL, 11, 2, 4),
    turned(METAL, '10,4 9.6,12 7,18 2,21'),
    disc(METAL, 2, 21, 26, 0),
    disc(METAL, 4, 23, 25),
    turned(METAL, '2,25 4,27.5 8,29'),
    ...plinth(WOOD, 13, 29, 39),
  ],
  [
    pair(BLUE, '16,14,1.4 17,22,1.8 16,27,1.8 17.5,33,1'),
    pair(METAL, '10,14,1.2 14,10,1.3 17,13,1.3 15,20,1.2 9,24,1.2'),
    inlay(1, '.YY. YWYG YYGG .GG.'),
    turned(METAL, '1.5,5 4,7.5 10,11'),
    disc(METAL, 12, 11, 13),
    turned(METAL, '10.5,13 11,19 8.5,25 2,30'),
    disc(BLUE, 11, 16, 19, 0),
    disc(METAL, 2, 30, 34, 0),
    disc(METAL, 4, 31, 33),
    turned(METAL, '2,33 4,35.5 9,37'),
    ...plinth(WOOD, 14, 37, 47),
  ],
  [
    pair(METAL, '14,21,1.5 19,18,1.6 21.4,23,1.6 18,30,1.5 10,33,1.4'),
    disc(METAL, 3, 11, 17, -1),
    facets('53', '0,0.5 2.6,6 0,9'),
    facets('54', '2.6,6 9,6 0,9'),
    facets('32', '9,6 4,10 0,9'),
    facets('43', '4,10 6,15.5 0,9'),
    facets('32', '6,15.5 0,12.5 0,9'),
    disc(METAL, 17, 17, 19),
    turned(METAL, '15.5,19 15,27 11,34 3,38'),
    disc(METAL, 15, 22, 23, -1),
    inlay(26, RUBY),
    disc(METAL, 3, 38, 42, 0),
    disc(METAL, 5, 39, 41),
    turned(METAL, '3,41 5,43.5 11,45'),
    ...plinth(WOOD, 15, 45, 55),
  ],
  [
    facets('tr', '0,1 15,1 24,11 0,11'),
    facets('us', '7,1 15,1 14,11'),
    facets('ut', '0,1 7,1 0,11'),
    facets('Wt', '7,1 14,11 5,11'),
    facets('sq', '0,11 24,11 0,37'),
    facets('tr', '0,11 14,11 0,37'),
    facets('us', '0,11 5,11 0,37'),
    facets('Wu', '0,10 23,10 24,11 0,11'),
    pair(METAL, '2,37,2 7,32,1.8 10,26,0.8'),
    disc(METAL, 5, 36, 38),
    turned(METAL, '3,38 3.6,43 6.5,48 13,52'),
    inlay(44, '.DD. DWDC DDCC .CC.'),
    ...plinth(MARBLE, 16, 52, 63),
  ],
  [
    pair(METAL, '4,48,2 16,43,1.8 23,32,1.5 24,18,1'),
    ...[
      '13,45 20,47 25,45',
      '18,41 25,41 29,37',
      '21,36 27,34 30,29',
      '23,30 28,26 30,20',
      '24,24 27,18 27,12',
      '23,22 22,16 22,11',
      '22,32 19,27 19,22',
      '19,39 16,36 16,33',
    ].map((leaf) => {
      const [stalk, middle, tip] = leaf.split(' ');
      return pair(METAL, `${stalk},1 ${middle},2.3 ${tip},0.7`);
    }),
    globe(28, 15.5, [
      '-13,19 -6,15 -2,18 -5,22 -7,27 -5,29 -10,27 -13,24',
      '-6,29 0,31 0,35 -3,41 -5,36',
      '4,16 11,17 14,23 8,22 4,21',
      '4,24 10,24 14,29 11,37 8,36 7,30 3,28',
    ]),
    facets('53', '0,1 3,8 6,3 8,8 13,3 10,11 0,11'),
    disc(METAL, 10, 10, 14, 0),
    inlay(11, 'DC....RQ....DC CC....QP....CC'),
    disc(METAL, 11, 42, 44),
    turned(METAL, '9,44 5,48 4.6,52 7,56 14,59'),
    inlay(49, RUBY),
    ...plinth(MARBLE, 18, 59, 71),
  ],
];

/**
 * @param {number} index From 0 for the local championship.
 * @param {import('./designs.js').Design['metal']} metal
 */
export function largeTrophy(index, metal) {
  const relief = new Relief();
  for (const piece of DESIGNS[index]) piece(relief);
  const { pixels, left, top } = relief.cropped({ ...LEGEND, ...keyed(METAL, RAMPS[metal]) });
  const trophy = new Pixels(32 + 8 * index, 40 + 8 * index);
  return trophy.draw(pixels, trophy.width / 2 + left, top).outlined('ink0');
}
