import { flat, grid, roll, TRIM } from '../marks.js';
import { FADED_SIDES, SHORT_HAIR } from './short.js';
import { braid, cornrows, curls, locks, mass } from './strands.js';

const SCALP = '29,49! 23,38 24,22 33,13 47,10.5 62,15 68,23 69.5,32! 64,24 56,21 47,24 41,31 37,41! 33,39';

export const PULLED_BACK = [
  mass(SCALP),
  locks(2, 2.6, '67,27 64,17 52,11', '60,20 55,14 44,11'),
  locks(6, 2.8, '54,19 46,13 34,14', '36,38 29,38 24,33'),
];

const CORNROWS = [
  mass(SCALP, -2),
  cornrows(
    '67,26 64,18 55,13',
    '61,21 55,15 45,11.5',
    '54,20 46,15 35,14',
    '47,22 39,18.5 29,19',
    '43,27 35,23.5 25,25',
    '40,32 33,29 24,31',
    '37,37 31,34.5 24,37',
  ),
];

/** The hair that falls past the ear, under each fringe. */
const CURTAIN = [
  mass('24,54! 21,36 24,20 36,11 50,9.5 64,14 71,26 72,44! 68,33 62,23 54,20 45,26 39,37 38,54!'),
  locks(1, 2.6, '60,13 69,23 72,38 71,56'),
  locks(4, 3.4, '42,11 26,19 21,38 22,59', '46,17 39,26 36,42 38,59'),
];

const CENTRE_PARTED = [
  ...CURTAIN,
  locks(2, 3, '56,12 66,17 72,34', '57,17 64,24 69,37'),
  locks(3, 3.4, '52,11 38,13 28,24 25,40', '54,17 47,22 40,31 37,45'),
];

const SIDE_SWEPT = [...CURTAIN, locks(4, 3.7, '42,12 55,10 68,19 73,42', '45,20 52,23 60,28 69,35')];

export const BANGS = [...CURTAIN, locks(7, 3.2, '52,11 65,16 70,31', '46,12 41,19 40,31', 0.55)];

export const BOB_ENDS = [
  flat('1', '22,40! 72,40! 73,58 68,65 26,65 20,58'),
  locks(2, 3.4, '71,34 74,52 69,65', '67,40 69,54 63,66', 0.4),
  locks(3, 3.6, '23,32 18,52 23,65', '31,40 30,54 36,66', 0.4),
];

const STRAIGHT_LENGTHS = [
  flat('1', '22,40! 72,40! 74,88! 20,88!'),
  locks(2, 3.4, '70,32 74,58 76,90', '66,40 68,62 69,90', 0.4),
  locks(4, 3.6, '23,30 18,58 15,90', '33,40 32,62 33,90', 0.4),
];

const OVER_SHOULDER = locks(3, 3.2, '25,38 23,60 24,80 22,96', '34,38 33,58 35,78 32,98');

const WAVES = [
  flat('1', '22,36! 72,36! 77,80! 16,80!'),
  locks(3, 3.8, '68,24 76,38 75,48 81,59 78,69 82,80', '62,30 68,42 65,52 70,62 66,72 69,84'),
  locks(4, 4, '26,22 17,36 18,47 11,58 14,68 9,80', '36,30 31,42 34,52 29,62 33,72 30,84'),
];

const WAVE_OVER_EAR = locks(3, 3.4, '27,24 21,37 24,48 19,59 23,70', '39,26 34,38 37,48 32,59 36,70');

/** @type {(x: number, y: number) => import('../marks.js').Mark[]} */
export const bunAt = (x, y) => [
  locks(1, 8, `${x},${y} ${x + 1},${y} ${x},${y + 1}`, undefined, 1),
  locks(
    3,
    2.6,
    `${x - 7},${y + 4} ${x - 4},${y - 5} ${x + 5},${y - 5}`,
    `${x},${y + 7} ${x + 3},${y + 2} ${x + 8},${y + 1}`,
  ),
];

const PONYTAIL = [
  locks(3, 4.2, '30,15 20,7 12,16 11,36 9,54', '30,18 23,15 18,24 19,42 14,62'),
  roll(TRIM, '29,11,2 25,18,2'),
];

/** @type {Record<string, import('./index.js').Hairstyle>} */
export const LONG_HAIR = {
  bun: { front: PULLED_BACK, back: bunAt(33, 11) },
  lowBun: { front: PULLED_BACK, back: bunAt(21, 48) },
  ponytail: { front: PULLED_BACK, back: PONYTAIL },
  sweptPonytail: { front: SHORT_HAIR.pixie.front, back: PONYTAIL },
  sideBraid: {
    front: [
      ...SIDE_SWEPT,
      locks(2, 2.4, '30,89 28,94 27,100', '31,89 33,94 33,100'),
      braid('29,50,6 28,69,5.5 31,89,4'),
      roll(TRIM, '28,90,1.5 33,90,1.5'),
    ],
    hidesEar: true,
  },
  twinBraids: {
    front: [
      ...CENTRE_PARTED,
      locks(2, 2.4, '27,89 26,94 26,99', '70,87 71,92 71,97'),
      braid('29,50,6 27,69,5.5 27,89,4'),
      braid('71,52,3.5 69,69,4.5 70,87,3.6'),
      roll(TRIM, '25,90,1.5 30,90,1.5'),
      roll(TRIM, '68,88,1.5 72,88,1.5'),
    ],
    hidesEar: true,
  },
  twinBuns: { front: BANGS, back: [...bunAt(23, 13), ...bunAt(68, 11)], hidesEar: true },
  bob: { front: BANGS, back: BOB_ENDS, hidesEar: true },
  bladeBob: {
    front: [
      FADED_SIDES,
      locks(3, 3.2, '38,12 28,16 23,30', '41,19 34,23 30,32'),
      locks(2, 3.6, '58,14 72,26 75,46 68,68', '58,20 68,30 71,46 66,64'),
      locks(4, 3.8, '38,12 53,8 68,17 75,42', '42,20 51,23 61,28 70,42'),
    ],
  },
  sweptBob: { front: SIDE_SWEPT, back: BOB_ENDS, hidesEar: true },
  partedBob: { front: CENTRE_PARTED, back: BOB_ENDS, hidesEar: true },
  straight: { front: [OVER_SHOULDER, ...CENTRE_PARTED], back: STRAIGHT_LENGTHS, hidesEar: true },
  straightWithBangs: { front: BANGS, back: STRAIGHT_LENGTHS, hidesEar: true },
  waves: { front: [...SIDE_SWEPT, WAVE_OVER_EAR], back: WAVES, hidesEar: true },
  partedWaves: { front: [...CENTRE_PARTED, WAVE_OVER_EAR], back: WAVES, hidesEar: true },
  wavesWithBangs: { front: [...BANGS, WAVE_OVER_EAR], back: WAVES, hidesEar: true },
  overShoulder: { front: [OVER_SHOULDER, ...SIDE_SWEPT], back: STRAIGHT_LENGTHS, hidesEar: true },
  locs: {
    front: [
      ...CORNROWS,
      locks(4, 2.3, '31,16 21,30 17,52 16,72', '42,24 35,35 33,54 34,76', 0.9),
      grid(15, 60)`
        yggf
        ggff
        .
        .
        .
        .
        ...........yggf
        ...........ggff`,
    ],
    back: [
      flat('1', '22,40! 72,40! 74,74! 20,74!'),
      locks(3, 2.3, '64,17 74,32 78,52 79,72', '62,30 67,42 68,58 68,78', 0.9),
      grid(76, 60)`
        yggf
        ggff`,
    ],
    hidesEar: true,
  },
  braidedBun: { front: CORNROWS, back: [curls(2.6, '27,13 30,6 39,5 45,9 42,15 33,18')] },
  puffs: {
    front: [...PULLED_BACK, roll(TRIM, '32,14,1.3 26,22,1.3')],
    back: [
      curls(2, '10,15 13,7 21,4 29,7 32,15 29,22 21,25 13,22'),
      curls(2, '60,13 63,6 70,4 77,6 80,13 77,20 70,23 63,20'),
    ],
  },
  afro: {
    front: [
      curls(
        3,
        '27,54 15,45 11,28 19,12 36,5.5 56,5.5 73,12 80,27 77,42 72,46! 71,31 63,22 52,21 43,25 38,34 35,42 30,42',
      ),
    ],
  },
};
