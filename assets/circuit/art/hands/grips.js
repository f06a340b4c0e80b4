// The three signs as a bout shows them: a right hand from the back, with room on each finger for bands of 9×5.
import { Pixels } from '../../../lib/pixels.js';
import { paintHand } from './flesh.js';
import { LEGEND } from './tones.js';

/** @type {import('./flesh.js').Frame} */
const FRAME = {
  width: 56,
  height: 72,
  rims: [
    ['s', 1, 0],
    ['h', 2, 1],
    ['h', 0, 2],
    ['L', -2, -1],
  ],
};

const CUFF = Pixels.fromGrid(
  `
  .kkkkkkkkkkkkkkkkkkkkkkkkkk.
  kgGGGGGGGGGGGGGGGGGgGgggggGk
  kcgggggggggggggggggggggdddck
  kcCCCCcCcccccGGcccccccdcddck
  kcCCCCCcccccGGGgcccccdcdddck
  kcCCCCcCcccccggdccccccdcddck
  kgGGGGGGGGGGGGGGGGGgGgggggGk
  kkkkkkkkkkkkkkkkkkkkkkkkkkkk`,
  LEGEND,
);

const NAIL = Pixels.fromGrid(
  `
  .hhh.
  hLLLh
  hLLLh
  hLLbh
  .hhh.`,
  LEGEND,
);

/** @type {Record<string, { layers: import('./flesh.js').Layer[], nails: number[][], knuckles: string }>} */
const POSES = {
  rock: {
    layers: [
      { digits: ['21,56,6 11,49,5.5 7,41,4.6 11,33,4.2 17,30,4'] },
      {
        slabs: [
          '14,38! 13,28 14,23 18,22 22,23! 24,20 29,20 32,22! 35,21 39,22 41,25! 44,25 48,26 50,31 51,41 49,51 44,59 42,66! 20,66! 19,59 15,49',
        ],
        marks: ['o line 22,23 22,37', 'o line 31,22 31,36', 'o line 40,25 40,38'],
      },
    ],
    nails: [],
    knuckles: '18,33 27,32 36,33 45,36 18,27 27,26 36,27 45,30 - - - - - - 9,46 7,39',
  },
  paper: {
    layers: [
      {
        slabs: ['16,37! 28,36 41,37! 50,40! 49,48 45,57 42,62 42,66! 20,66! 20,61 14,55 7,48! 12,44! 15,44'],
        digits: [
          '19.5,39,3.9 18.5,27,3.6 16.5,11,3.5',
          '28.5,38,3.7 28.5,22,3.6 28.5,5,3.5',
          '37.5,38,3.7 38.5,24,3.6 40.5,8,3.5',
          '46,43,3.9 48.5,31,3.5 51.5,18,3.2',
          '18,55,5 10.5,47,4.3 6.5,40,3.8 4.5,33,3.5',
        ],
      },
    ],
    nails: [
      [16, 11],
      [28, 5],
      [40, 8],
      [51, 18],
      [4, 33],
    ],
    knuckles:
      '19,33 28,32 37,33 47,36 18,27 28,26 38,27 48,30 17,21 28,20 39,21 50,24 28,14 39,15 10,46 6,40',
  },
  scissors: {
    layers: [
      { digits: ['21,56,6 11,49,5.5 8,42,4.6 12,35,4.2 17,33,4'] },
      { digits: ['46,44,4 46,34,4'] },
      { digits: ['38,44,4 38,31,4.2'] },
      {
        slabs: ['16,37! 32,36! 41,39 50,41! 49,48 45,57 42,62 42,66! 20,66! 19,59 16,49'],
        digits: ['20,39,3.9 16.5,26,3.6 11.5,9,3.5', '28.5,38,3.7 31,22,3.6 35,5,3.5'],
      },
    ],
    nails: [
      [11, 9],
      [35, 5],
    ],
    knuckles: '18,32 29,31 38,33 46,36 16,26 30,25 - - 14,20 31,19 - - 32,13 - 10,47 8,41',
  },
};

export const GRIPS = Object.entries(POSES).map(([sign, { layers, nails, knuckles }]) => {
  const picture = paintHand(layers, FRAME).draw(CUFF, 17, 64);
  for (const [x, y] of nails) picture.draw(NAIL, x - 2, y - 2);
  return { sign, picture, knuckles: knuckles.replaceAll('-', '-1 -1').replaceAll(',', ' ') };
});
