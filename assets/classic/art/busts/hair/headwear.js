// What is worn over any hairstyle. The portraits draw the same marks at their own size.
import { creases, flat, GOLD, HAT, lines, roll, solid, STEEL, tinted, TRIM, WHITE } from '../marks.js';

/** @typedef {import('../marks.js').Mark} Mark */

const BAND = '26,20! 46,20 67,17! 68,23! 46,26 25,26!';
const DOME = '23,31! 24,17 34,8 48,5 62,9 69,18 70,26! 46,26';

/** @type {(path: string) => Mark} */
const band = (path) => tinted({ F: 'X', G: 'Y', H: 'Z' }, path);

/**
 * `brim` is the row above which the hair is hidden.
 * @type {Record<string, { brim?: number, marks: Mark[] }>}
 */
export const HEADWEAR = {
  fedora: {
    brim: 26,
    marks: [
      solid(HAT, '25,27! 28,12 34,5 47,8 59,4 65,11 68,24!', 3),
      creases('41,9 46,13 54,11'),
      band(BAND),
      solid(HAT, '11,27! 26,26 48,24 68,21 83,24! 74,29 48,29 24,33'),
    ],
  },
  topHat: {
    brim: 25,
    marks: [
      solid(HAT, '27,26! 24,5! 46,3.5 69,4! 66,24!', 4),
      band(BAND),
      solid(HAT, '14,23! 26,26 48,24 68,22 79,19! 74,27 48,28 22,31'),
    ],
  },
  bowler: {
    brim: 24,
    marks: [
      solid(HAT, '26,25! 27,13 35,6 47,4 60,6 66,13 67,23!', 4),
      band('20,19! 46,19 70,16! 70,26! 20,26!'),
      roll(HAT, '17,23,1.8 25,26,2.2 48,24,2.2 69,23,2 76,19,1.6'),
    ],
  },
  boater: {
    brim: 24,
    marks: [
      solid(HAT, '26,25! 26,10! 46,8 66,8! 67,23!', 3),
      band('20,16! 70,14! 70,26! 20,26!'),
      solid(HAT, '11,24! 48,22 82,20! 82,24! 48,27 11,28!', 1),
    ],
  },
  sunHat: {
    brim: 26,
    marks: [
      solid(HAT, '26,26! 29,12 46,6 62,10 67,23!', 3),
      band('20,18! 46,18 70,15! 70,26! 20,26!'),
      solid(HAT, '9,37! 16,27 46,22 76,21 87,30! 72,28 50,28 28,33'),
    ],
  },
  bucketHat: {
    brim: 28,
    marks: [
      solid(HAT, '25,26! 28,10! 46,7 63,8! 68,23!', 3),
      solid(HAT, '15,37! 24,23! 46,21 68,20! 78,31! 62,28 46,29 30,33'),
      creases('22,31 44,25 70,25'),
    ],
  },
  hardHat: {
    brim: 28,
    marks: [
      solid(HAT, DOME, 4),
      roll(HAT, '47,6,2.4 55,11,3 58,23,3'),
      solid(HAT, '18,30! 44,24 68,22 80,27! 78,29! 48,28 19,34!', 1),
    ],
  },
  peakedCap: {
    brim: 26,
    marks: [
      solid(HAT, '25,27! 18,16! 38,9 62,4 74,10! 68,23!', 3),
      solid(TRIM, '24,25! 46,20 68,19! 69,24! 46,26 25,31!', 1),
      solid('kkku', '42,27! 56,23 70,23 79,30! 60,29', 1),
      solid(GOLD, '55,11! 62,10! 62,16 59,18! 55,16', 1),
    ],
  },
  truckerCap: {
    brim: 27,
    marks: [
      solid(HAT, '6,33! 12,27 28,25! 28,32!', 1),
      solid(HAT, '23,32! 25,17 35,10 49,8 62,12 69,26! 54,25 40,28', 4),
      solid('E122', '50,25! 52,18 60,18 63,25!', 1),
      roll(TRIM, '49,25,1.2 64,25,1.2'),
    ],
  },
  bobbleHat: {
    brim: 28,
    marks: [
      solid(HAT, '23,30! 26,18 36,11 49,10 62,13 69,24!', 4),
      solid(WHITE, '34,8 39,3.5 46,4 48,10 43,14 36,13'),
      creases('36,16 32,24', '45,16 44,22', '56,14 58,21'),
      solid(TRIM, '21,36! 21,28! 38,22 56,20 70,22! 70,29! 56,27 39,29'),
    ],
  },
  beret: {
    brim: 20,
    marks: [
      roll(HAT, '44,9,1.4 45,5,1.2'),
      solid(HAT, '14,26 18,15 34,8 54,7 69,13 69,21! 48,21 30,28', 3),
      creases('26,24 46,17 66,17'),
    ],
  },
  kerchief: {
    brim: 20,
    marks: [
      solid(HAT, '23,34! 12,34 7,44! 18,42'),
      solid(HAT, '24,35! 15,44 17,54! 24,46'),
      solid(HAT, '21,38! 21,22 32,11 48,8 63,12 69,22! 54,19 41,23 31,33', 3),
      ...['30,18', '40,13', '52,12', '26,28', '38,19'].map((place) => lines('w', `${place} ${place}`)),
    ],
  },
  pillbox: {
    marks: [solid(HAT, '30,18! 30,8! 44,4 58,5! 61,15! 45,15'), band('28,13! 62,10! 62,20! 28,20!')],
  },
  visor: {
    marks: [
      solid(HAT, '22,33! 22,28! 40,22 68,20! 69,25! 40,27', 1),
      solid(HAT, '41,28! 52,23 68,22 79,25 85,31! 72,29 56,28'),
    ],
  },
  headband: {
    marks: [
      solid(HAT, '23,31! 14,36 6,50! 16,46', 1),
      solid(HAT, '23,31! 19,44 19,58! 25,44', 1),
      solid(HAT, '21,35! 21,30! 38,25 55,23 71,25! 72,29! 55,27.5 39,29.5', 1),
    ],
  },
  tiara: {
    marks: [
      solid(GOLD, '35,19! 35,10! 42,14! 45,7! 49,12! 54,3.5! 58,12! 63,8! 64,14! 68,12! 66,19! 52,17', 1),
      flat('c', '52,11! 56,11! 56,15! 52,15!'),
    ],
  },
  headphones: {
    marks: [
      roll(HAT, '28,38,2.2 29,20,2.2 41,9,2.2 56,9,2'),
      solid(HAT, '20,43 23,34 31,33 35,43 32,53 24,53', 3),
      solid(TRIM, '24,43 27,38 30,43 27,49', 1),
    ],
  },
  flower: {
    marks: [
      ...['25,23', '33,25', '33,33', '25,35', '21,29'].map((place) => roll(HAT, `28,29,2 ${place},4`)),
      roll(GOLD, '28,29,2 28,29.5,2'),
    ],
  },
  pencil: { marks: [roll(GOLD, '17,23,1.5 29,38,1.5'), roll('qrrr', '15,20,1.5 17,23,1.5')] },
  headMirror: {
    marks: [
      roll('kkuu', '23,31,1.4 40,24,1.4 68,23,1.4'),
      solid(STEEL, '50,20 52,14 58,12 63,15 65,21 62,26 56,27 52,25'),
      flat('k', '56,18! 59,18! 59,21! 56,21!'),
    ],
  },
  antenna: {
    marks: [
      roll(STEEL, '24,38,1.2 17,14,1'),
      roll('tccd', '17,12,3 17,11,3'),
      solid(STEEL, '20,41 25,35 31,41 26,48'),
    ],
  },
};
