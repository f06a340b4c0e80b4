// Outfits that tell a trade. Those that a champion wears reach below the frame, to the waist.
import { CLOTH, creases, flat, GOLD, grid, lines, roll, solid, STEEL, tinted, TRIM, WHITE } from './marks.js';
import { BARE, fur, OUTFITS } from './outfits.js';

/** @typedef {import('./marks.js').Mark} Mark */

const SHIRT = solid(WHITE, '36,74! 52,82! 60,74! 62,90 56,110! 44,94');
const LAPELS = [
  solid(CLOTH, '60,73! 68,82! 65,86! 69,89! 56,112! 61,90'),
  solid(CLOTH, '33,72! 41,88 56,112! 53,114! 31,91! 35,87! 28,82!'),
  lines('A', '55,113 56,134'),
];
const NECKLINE = roll(CLOTH, '34,73,1.6 41,79,1.8 52,81,1.8 59,75,1.4');
const TO_TRIM = { B: 'X', C: 'Y', D: 'Z' };

/** @type {(ramp: string) => Mark[]} */
const collar = (ramp) => [
  solid(ramp, '53,81! 58,71! 61,75! 61,85!', 1),
  solid(ramp, '36,70! 52,81! 45,87! 35,76!'),
];

/** @type {(stamp: (left: number, top: number) => Mark, places: string) => Mark[]} */
const dotted = (stamp, places) =>
  places.split(' ').map((place) => stamp(parseInt(place), Number(place.split(',')[1])));

/** @type {(left: number, top: number) => Mark} */
const button = (left, top) => grid(left, top)`.yg yggf ggff .ff`;
/** @type {(left: number, top: number) => Mark} */
const pearl = (left, top) => grid(left, top)`.wv wwvu vvvu .uu`;
/** @type {(left: number, top: number) => Mark} */
const blossom = (left, top) => grid(left, top)`..ZZ ZZZY.Y ZZggYY .YgfY YYY.YX .Y..X`;
/** @type {(left: number, top: number) => Mark} */
const star = (left, top) => grid(left, top)`..Y ..Z YZwZY ..Z ..Y`;

const SHAWL = [
  solid(CLOTH, '59,72! 74,77 86,88 90,108! 72,112 54,102! 55,84', 3),
  roll(TRIM, '56,102,1.4 72,111,1.4 89,108,1.4'),
  solid(CLOTH, '34,70! 44,80 56,85! 56,104! 32,116 3,110! 7,88 18,77', 4),
  roll(TRIM, '4,110,1.6 32,115,1.6 55,104,1.6'),
  creases('22,82 34,92 50,92', '14,92 30,103 50,98', '62,90 76,88', '62,96 82,98'),
  solid(GOLD, '51,87 55,83 59,87 55,92', 1),
];

/** @type {(over: Mark[], rest?: Partial<import('./outfits.js').Outfit>) => import('./outfits.js').Outfit} */
const outfit = (over, rest) => ({ sleeves: 'long', cuff: CLOTH, over, ...rest });

export const WORK_CLOTHES = {
  suit: outfit(
    [
      SHIRT,
      solid(TRIM, '51,85! 55,85! 59,102! 56,110! 50,102!', 1),
      solid(TRIM, '50,81! 56,81! 55,86! 51,86!', 1),
      ...LAPELS,
      ...collar(WHITE),
      flat('w', '67,99! 70,95! 74,98!'),
    ],
    { cuff: WHITE },
  ),
  bowTie: outfit(
    [
      SHIRT,
      ...LAPELS,
      ...collar(WHITE),
      solid(TRIM, '43,79! 53,83! 62,79! 62,89! 53,85! 43,90!', 1),
      solid(TRIM, '51,82! 55,82! 55,87! 51,87!', 1),
      grid(54, 93)`k . . . . k`,
    ],
    { cuff: WHITE },
  ),
  apron: outfit([
    NECKLINE,
    roll(TRIM, '33,74,1.6 38,94,1.6'),
    roll(TRIM, '62,75,1.4 66,93,1.4'),
    solid(TRIM, '35,92! 69,92! 73,120! 31,120!', 3),
    creases('44,101! 44,110! 62,110! 62,101! 44,101!'),
  ]),
  overalls: outfit([
    ...collar(CLOTH),
    solid(TRIM, '35,96! 70,96! 72,114! 78,118! 77,134! 22,134! 22,118! 33,114!', 3),
    solid(TRIM, '25,77! 32,74! 42,98! 35,98!', 1),
    solid(TRIM, '63,75! 68,77! 70,98! 64,98!', 1),
    creases('46,104! 47,113! 61,113! 61,104! 46,104!'),
    ...dotted(button, '37,96 65,96'),
  ]),
  scarf: outfit([
    solid(TRIM, '31,80! 44,82! 43,108! 29,106!'),
    creases('31,95 43,97', '30,100 43,102'),
    roll(TRIM, '33,70,4 46,75,4.5 61,71,3.5'),
    roll(TRIM, '30,76,4 46,83,5 63,77,3.5'),
  ]),
  cape: outfit(
    [
      solid(CLOTH, '58,74! 74,76 87,86 93,134! 72,134! 66,96', 3),
      solid(CLOTH, '35,72! 46,83! 34,100 28,134! 0,134! 5,88 18,76', 4),
      roll(TRIM, '46,83,1.4 34,100,1.4 28,134,1.4'),
      roll(TRIM, '59,81,1.2 66,96,1.2 72,134,1.2'),
      creases('22,84 14,100 12,130', '28,88 22,104 20,130', '76,86 81,104 82,130'),
      lines('g', '44,85 52,90 61,85'),
      ...dotted(button, '42,82 59,82'),
    ],
    {
      under: [
        solid(CLOTH, '30,80! 20,64 9,48! 46,58 85,50! 75,66 66,80!'),
        flat('X', '33,78! 23,64 14,52! 46,61 81,53! 73,65 64,78!'),
      ],
    },
  ),
  doctor: outfit([
    solid(TRIM, '36,74! 52,82! 60,74! 62,90 56,110! 44,94'),
    ...LAPELS,
    roll('kkuu', '34,72,1 33,86,1 37,100,1'),
    roll('kkuu', '61,74,1 67,86,1 67,104,1'),
    solid(STEEL, '33,103 37,99 41,103 37,107', 1),
  ]),
  hiVis: outfit([
    solid(TRIM, '23,78! 34,73! 42,90 54,100! 61,88 62,74! 71,78! 77,100 77,134! 22,134! 26,98', 3),
    flat('w', '28,77! 32,75! 38,104! 33,104!'),
    flat('v', '65,77! 68,78! 71,104! 67,104!'),
    flat('w', '25,104! 77,104! 77,109! 24,109!'),
    lines('W', '54,100 55,134'),
    ...collar(CLOTH),
  ]),
  shawl: outfit([...SHAWL, lines('Y', '6,103 32,109 54,99', '58,98 72,105 87,102')]),
  starShawl: outfit([...SHAWL, ...dotted(star, '16,86 30,84 40,98 22,101 9,100 66,82 76,95 64,98')]),
  gown: outfit(
    [
      creases('34,82 42,84', '60,84 66,82'),
      solid(CLOTH, '21,96! 36,94 53,101! 66,95 78,95! 78,120! 21,120!', 4),
      roll(TRIM, '8,95,3 26,93,3 53,101,2.4 72,94,2.6 85,94,2.6'),
      ...dotted(pearl, '33,73 36,77 40,80 44,82 48,83 52,83 56,81 58,77'),
    ],
    { sleeves: 'none', cuff: TRIM, under: [tinted(BARE, '0,60! 95,60! 95,120! 0,120!')] },
  ),
  furs: outfit(
    [
      ...dotted(pearl, '36,74 40,78 44,80 48,81 52,81 56,78 41,85 45,88 49,90 53,90 57,87'),
      fur('60,72 72,71 85,80 86,92 74,98 68,110 62,104 63,86'),
      fur('33,70 36,84 43,98 42,112 32,110 24,98 8,95 8,82 20,72'),
    ],
    { cuff: TRIM },
  ),
  drape: outfit(
    [
      NECKLINE,
      solid(CLOTH, '16,80! 33,73! 52,92 78,106! 78,122! 44,122! 24,100', 3),
      creases('24,80 42,102 66,118', '20,84 34,104 50,120'),
      roll(TRIM, '32,74,2 52,92,2.2 77,106,2'),
    ],
    { sleeves: 'short', cuff: TRIM },
  ),
  tunic: outfit(
    [
      solid(CLOTH, '35,69! 46,73 59,70! 60,79 50,83 34,77', 2),
      roll(TRIM, '35,69,1 46,73,1 59,70,1'),
      roll(TRIM, '53,74,1 54,90,1 55,134,1'),
      ...[88, 97, 106].map((y) => roll(TRIM, `49,${y},1.1 60,${y},1.1`)),
    ],
    { cuff: TRIM },
  ),
  bands: outfit([
    solid(TRIM, '26,76! 35,72! 44,92 45,120! 33,120!'),
    solid(TRIM, '60,73! 68,77! 71,120! 62,120!'),
    roll(WHITE, '35,73,2 44,79,2 53,80,2 59,74,1.8'),
    solid(WHITE, '54,81! 57,81! 61,98! 55,99!', 1),
    solid(WHITE, '49,81! 53,81! 53,99! 46,98!', 1),
  ]),
  stripes: outfit([
    ...[84, 93, 102].map((y) =>
      tinted(TO_TRIM, `0,${y}! 50,${y + 3} 95,${y}! 95,${y + 4}! 50,${y + 7} 0,${y + 4}!`),
    ),
    NECKLINE,
  ]),
  floral: outfit(
    [
      ...dotted(blossom, '17,85 30,90 42,97 27,103 60,92 69,84 66,103 46,106'),
      lines('A', '53,86 55,116'),
      ...collar(CLOTH),
    ],
    { sleeves: 'short' },
  ),
  cardigan: outfit([
    solid(TRIM, '36,74! 52,82! 60,74! 62,88 55,102! 44,92'),
    roll(CLOTH, '61,74,2 62,88,2 55,102,2'),
    roll(CLOTH, '33,73,2.4 42,91,2.4 55,102,2 55,118,2'),
    ...collar(TRIM),
    button(53, 104),
  ]),
  tapeMeasure: outfit([
    ...OUTFITS.crew.over,
    solid(GOLD, '31,73! 36,73! 41,108! 36,108!', 1),
    solid(GOLD, '60,74! 64,75! 68,102! 63,102!', 1),
    ...[79, 84, 89, 94, 99].map((y) =>
      lines('k', `${21 + y / 7},${y} ${23 + y / 7},${y}`, `${50 + y / 7},${y} ${51 + y / 7},${y}`),
    ),
  ]),
  whistle: outfit(
    [
      ...collar(CLOTH),
      roll(TRIM, '38,84,0.9 52,99,0.9'),
      roll(TRIM, '62,85,0.9 55,99,0.9'),
      solid(STEEL, '49,99! 63,99! 63,103! 57,103! 55,108 49,107', 1),
    ],
    { sleeves: 'short', cuff: TRIM },
  ),
  uniform: outfit(
    [
      lines('A', '53,83 55,116', '30,96! 43,97! 43,101! 30,100! 30,96!'),
      solid(TRIM, '16,80! 30,75! 32,79! 18,85!', 1),
      solid(TRIM, '65,76! 77,81! 76,85! 64,80!', 1),
      solid(TRIM, '50,81! 56,81! 59,95! 54,92! 48,96!', 1),
      ...collar(CLOTH),
      grid(62, 94)`yyy.g.ggg .yggwggf ...ggf`,
    ],
    { cuff: TRIM },
  ),
  bathrobe: outfit(
    [
      roll(TRIM, '33,72,4 40,87,4.4 60,108,3'),
      roll(TRIM, '62,74,3.4 61,88,4 48,108,3.6 42,120,3'),
      roll(TRIM, '23,122,3 50,124,3 77,121,3'),
    ],
    { cuff: TRIM, under: [tinted(BARE, '35,70! 61,70! 54,98!')] },
  ),
  trenchCoat: outfit(
    [
      solid(CLOTH, '53,86! 62,64! 73,66! 68,80! 74,86! 57,106!'),
      solid(CLOTH, '21,62! 35,64! 52,86! 58,104! 27,88! 33,81!'),
      ...dotted(button, '44,104 64,104'),
      blossom(32, 86),
    ],
    { under: [solid('ABBB', '26,62! 68,64! 62,80! 33,80!')] },
  ),
};
