// Styles that are drawn only here. The portraits shrink them.
import { roll, TRIM } from '../marks.js';
import { BANGS, bunAt, PULLED_BACK } from './long.js';
import { SHORT_HAIR, TRIMMED_SIDES } from './short.js';
import { curls, locks, mass } from './strands.js';

/** @type {Record<string, import('./index.js').Hairstyle>} */
export const SHOWY_HAIR = {
  bowl: {
    front: [
      mass('21,38! 22,20 34,10 50,8 65,13 72,30! 44,29! 36,38!'),
      locks(10, 3.2, '50,10 66,16 71,30', '42,10 25,19 22,38', 0.9),
    ],
  },
  pompadour: {
    front: [
      ...TRIMMED_SIDES,
      locks(4, 3.4, '46,20 38,12 26,18', '40,28 32,27 23,34'),
      locks(5, 4.2, '64,22 74,13 64,7 50,8', '45,22 48,13 41,8 30,12', 0.5),
      locks(1, 1.8, '60,21 57,26 60,29'),
    ],
  },
  bouffant: {
    front: [
      mass('28,46! 18,36 16,20 28,7 48,4 68,8 77,21 72,35! 65,24 55,21 45,25 39,33 35,39!'),
      locks(3, 3.6, '58,19 63,8 73,15 74,30', '60,22 65,18 70,24 70,34', 0.4),
      locks(5, 4, '56,16 47,7 27,10 18,27', '50,22 42,24 34,31 27,43', 0.5),
    ],
  },
  wild: {
    front: [
      ...TRIMMED_SIDES,
      locks(3, 4, '62,18 70,14 77,7', '66,26 73,29 81,29'),
      locks(5, 4.6, '30,40 22,44 13,43', '34,19 26,12 21,5'),
      locks(5, 4, '39,24 34,16 30,5', '60,21 62,13 67,5'),
      locks(2, 2.6, '50,18 47,23 49,29', '42,21 38,26 38,32'),
    ],
  },
  tufts: {
    front: [curls(2.6, '26,46 16,42 13,32 19,24 30,24 35,32 31,38')],
    back: [curls(2.6, '66,24 76,24 81,32 78,41 66,44')],
  },
  shag: {
    front: [...SHORT_HAIR.fringe.front, locks(2, 3, '28,26 22,38 14,44', '68,22 72,34 79,39')],
    back: [
      mass('24,36! 70,36! 70,62! 26,64!', -1),
      locks(3, 3.6, '24,36 21,52 13,60', '34,44 32,60 26,71'),
      locks(2, 3.4, '69,36 72,50 79,56', '64,46 68,60 73,67'),
    ],
  },
  sweptFringe: {
    front: [
      ...TRIMMED_SIDES,
      locks(4, 3.8, '38,12 24,19 16,36', '40,18 32,34 24,56'),
      locks(5, 4, '38,11 56,8 70,19 77,44', '41,19 49,22 58,27 66,34'),
    ],
  },
  topknot: { front: [...bunAt(41, 12), ...PULLED_BACK, roll(TRIM, '28,12,1 56,5,1')] },
  pigtails: {
    front: BANGS,
    back: [
      locks(3, 4, '26,22 14,20 8,34 9,56', '26,26 19,27 15,38 16,60'),
      locks(3, 3.8, '68,20 80,19 86,33 85,54', '68,25 75,26 79,37 78,58'),
      roll(TRIM, '21,18,2 20,27,2'),
      roll(TRIM, '73,17,2 74,26,2'),
    ],
    hidesEar: true,
  },
  curledWig: {
    front: [
      ...PULLED_BACK,
      ...[26, 34, 42, 50, 58, 66].map((y) => roll('1234', `${22 - y / 12},${y + 2},4 ${35 - y / 20},${y},4`)),
    ],
    back: [26, 34, 42, 50, 58, 66].map((y) => roll('1223', `62,${y},4 ${70 + y / 12},${y + 1},4`)),
    hidesEar: true,
  },
};
