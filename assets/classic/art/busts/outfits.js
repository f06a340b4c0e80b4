// The middle of the chest is at column 53, since the body is turned like the head.
import { curls } from './hair/strands.js';
import {
  CLOTH,
  creases,
  drawn,
  flat,
  grid,
  lines,
  raise,
  roll,
  shade,
  solid,
  STEEL,
  tinted,
  TRIM,
} from './marks.js';

/** @typedef {import('./marks.js').Mark} Mark */

/**
 * @typedef {object} Outfit
 * @property {'long' | 'short' | 'none'} sleeves
 * @property {string} cuff Its ramp.
 * @property {boolean} [isStriped] Down the sleeves.
 * @property {Mark[]} [under] Drawn before the neck.
 * @property {Mark[]} over
 * @property {Mark[]} [shoulders] Left off when the arms are raised.
 */

export const BARE = { A: 's', B: 'h', C: 'b', D: 'l' };

/** @type {(top: number) => Mark[]} */
const zip = (top) => [lines('A', `53,${top} 55,96 55,116`), lines('v', `52,${top} 54,96 54,116`)];

/** @type {(path: string) => Mark} */
export const fur = (path) => (body, fit) => {
  const tufts = drawn([curls(2, path)], fit);
  raise(body, tufts, 'W').draw(tufts.tint(tufts, { 1: 'X', 2: 'Y', 3: 'Z', 4: 'Z' }));
};

/** @type {Record<string, Outfit>} */
export const OUTFITS = {
  track: {
    sleeves: 'long',
    cuff: TRIM,
    isStriped: true,
    under: [solid('ABBB', '33,66! 59,66! 60,78! 33,78!')],
    over: [
      roll('BXYZ', '32,76,1.6 18,82,1.6'),
      roll('BXYY', '62,77,1.4 75,82,1.4'),
      solid(CLOTH, '53,78! 60,67! 63,69 62,78 54,84!'),
      solid(CLOTH, '31,66! 40,71 52,77! 53,84! 40,80 30,74!'),
      ...zip(79),
      solid(STEEL, '52,85! 55,85! 55,90! 52,90!', 1),
      solid(TRIM, '63,92! 70,92! 70,95! 63,95!', 1),
    ],
  },
  jersey: {
    sleeves: 'short',
    cuff: TRIM,
    under: [tinted(BARE, '35,70! 59,70! 53,88!')],
    over: [
      roll(TRIM, '59,74,1.8 58,81,1.8 53,88,1.8'),
      roll(TRIM, '34,73,2 41,81,2 53,88,2'),
      roll('BXYZ', '30,77,1.2 19,82,1.2'),
      roll('BXYY', '64,78,1.2 74,82,1.2'),
      tinted({ B: 'X', C: 'Y', D: 'Z' }, '26,104! 52,106 76,103! 76,108! 52,111 26,109!'),
      solid(TRIM, '62,93! 68,93! 68,98 65,101! 62,98', 1),
    ],
  },
  crew: {
    sleeves: 'long',
    cuff: TRIM,
    over: [roll(TRIM, '34,73,2 41,79,2.2 52,81,2.2 59,75,1.8'), creases('38,86 46,89 55,89')],
  },
  hoodie: {
    sleeves: 'long',
    cuff: CLOTH,
    under: [
      solid(CLOTH, '21,76 23,65 34,60 58,63 68,70 68,80 46,84', 3),
      flat('A', '30,68 38,63 58,66 62,74 50,82'),
    ],
    over: [
      roll(CLOTH, '64,70,3.6 63,78,4.2 54,84,3'),
      roll(CLOTH, '26,68,4.6 34,78,5.6 52,84,3'),
      creases('27,70 35,79 47,83'),
      roll('BXYZ', '45,88,1 44,95,1 45,102,1'),
      roll('BXYZ', '59,87,1 61,94,1 60,100,1'),
    ],
  },
  blazer: {
    sleeves: 'long',
    cuff: TRIM,
    over: [
      solid(TRIM, '36,74! 52,82! 60,74! 62,90 56,110! 44,94'),
      solid(CLOTH, '60,73! 68,82! 65,86! 69,89! 56,112! 61,90'),
      solid(CLOTH, '33,72! 41,88 56,112! 53,114! 31,91! 35,87! 28,82!'),
      solid(TRIM, '53,81! 58,71! 61,75! 60,86!', 1),
      solid(TRIM, '36,70! 52,81! 45,88! 35,76!'),
      lines('X', '53,84 55,104'),
      lines('A', '67,99 74,98'),
    ],
  },
  rollneck: {
    sleeves: 'long',
    cuff: CLOTH,
    over: [
      solid(TRIM, '34,74! 61,75! 65,118! 42,118!', 4),
      solid(TRIM, '35,65! 46,68 58,66! 59,78 49,82 35,77', 3),
      creases('36,73 47,77 58,74'),
      solid(CLOTH, '60,74! 65,77! 68,96 66,118! 62,118! 63,94', 1),
      solid(CLOTH, '33,73! 40,90 45,118! 39,118! 34,92 28,77!'),
    ],
  },
  techSuit: {
    sleeves: 'long',
    cuff: TRIM,
    over: [
      solid(CLOTH, '34,66! 46,70 59,67! 60,78 50,82 33,77', 3),
      roll('AXYZ', '35,74,1.2 48,78,1.2 59,75,1.2'),
      lines('A', '53,83 55,96 55,116', '28,104 40,108 54,106', '56,106 66,107 75,103'),
      lines('c', '29,90! 41,91! 47,97! 47,104!', '73,89! 66,90! 62,96! 62,103!'),
      grid(51, 87)`
        .AAAA
        AddccA
        AdcctA
        .AAAA`,
    ],
    shoulders: [
      solid(TRIM, '69,78! 80,79 88,87 89,94! 79,91 73,86', 3),
      solid(TRIM, '28,77! 16,77 6,85 4,96! 16,93 25,87', 3),
    ],
  },
  bomber: {
    sleeves: 'long',
    cuff: TRIM,
    over: [
      solid('uvww', '40,77! 51,81 59,77! 61,118! 49,118!'),
      solid(CLOTH, '58,80! 62,80! 64,118! 60,118!', 1),
      solid(CLOTH, '43,82! 47,82! 50,118! 46,118!', 1),
      roll(TRIM, '60,71,2.4 63,77,3 60,84,1.6'),
      roll(TRIM, '32,70,3 36,77,3.6 46,84,1.8'),
      solid(TRIM, '29,95! 39,96! 39,100! 29,99!', 1),
      solid(TRIM, '67,95! 73,94! 73,98! 67,99!', 1),
    ],
  },
  polo: {
    sleeves: 'short',
    cuff: TRIM,
    over: [
      solid('BBCD', '50,82! 56,82! 57,99! 51,99!', 1),
      solid(TRIM, '53,81! 58,70! 63,75! 64,86!', 1),
      solid(TRIM, '35,69! 43,76 52,81! 44,89! 31,76!'),
      grid(53, 87)`
        wv
        vu
        .
        .
        .
        .
        wv
        vu`,
    ],
  },
  tank: {
    sleeves: 'none',
    cuff: TRIM,
    under: [tinted(BARE, '0,60! 95,60! 95,120! 0,120!')],
    over: [
      creases('36,81 43,82 49,84', '56,84 61,82'),
      solid(
        CLOTH,
        '26,76! 32,73.5! 39,88 53,93 62,87 63,75! 68,77! 72,92 78,102! 77,120! 22,120! 22,103! 28,93',
        5,
      ),
      roll('AXYZ', '32,75,1.2 39,88,1.2 53,93,1.2 62,87,1.2 63,76,1.2'),
      shade('30,106! 48,108 70,106! 50,111'),
    ],
  },
  parka: {
    sleeves: 'long',
    cuff: TRIM,
    under: [fur('24,74 26,64 38,61 60,64 68,70 66,78')],
    over: [
      creases('23,96 38,99 54,98 77,95', '23,106 38,109 54,108 77,105'),
      ...zip(84),
      fur('60,72 68,69 71,77 64,84 55,86 55,81'),
      fur('22,70 29,66 37,74 51,81 50,87 36,85 24,78'),
    ],
  },
};
