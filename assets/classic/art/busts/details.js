// What the cast table calls extras.
import { locks, mass } from './hair/strands.js';
import { creases, flat, grid, lines, roll, solid, STEEL, tinted, TRIM } from './marks.js';

/** @typedef {import('./marks.js').Mark} Mark */

const LINES = creases('52,49 48,52 46,57', '64,51 65,54', '44,45 47,46 51,45', '62,45 65,45');
const JOWLS = '33,44! 38,44! 42,52 48,54 52,52 62,52 66,53 71,48! 72,72! 32,72!';

/**
 * On the skin, and cut to the shape of the head.
 * @type {Record<string, Mark[]>}
 */
export const MARKS = {
  lines: [LINES],
  wrinkles: [
    LINES,
    lines('h', '46,25 53,24 62,25', '48,28 54,27 61,28', '46,59 47,62'),
    lines('s', '38,40 40,41', '38,44 40,43', '51,50 48,52 46,56'),
  ],
  freckles: [
    grid(42, 46)`
      ...s...s..............s
      s....s...s..............s
      ..s....s..............s`,
  ],
  blush: [
    grid(41, 47)`
      .n.n.n.n...............n.n
      n.n.n.n...............n.n`,
  ],
  mole: [flat('o', '63,52! 64,52! 64,54! 63,54!')],
  scar: [lines('s', '65,27 65,30', '65,45 64,51'), lines('l', '66,27 66,30', '66,45 65,50')],
  stubble: [
    tinted({ l: 'b', b: 'h' }, JOWLS),
    grid(40, 52)`
      s
      ...s.......s..s..s..s..s
      s........................s
      ..s..s
      .
      ....s..s................s
      .
      ..s...s..s
      ......................s
      .....s..s..s..s..s..s
      .
      ..........s..s..s..s`,
  ],
  circuit: [
    grid(38, 43)`
      c
      c
      ct
      .ct
      ..ccccdd
      ...tttdd
      .
      ..ccd
      ...tt`,
  ],
};

const MOUSTACHE = [locks(1, 2, '58,53 62,53 65,57'), locks(1, 2.2, '56,53 50,53.5 46,57')];

/**
 * Over the skin and under the mouth, and free to hang below the jaw.
 * @type {Record<string, Mark[]>}
 */
export const BEARDS = {
  moustache: MOUSTACHE,
  goatee: [
    mass('46,55! 48,55! 50,61 61,61 63,55! 65,55! 64,64 58,70 51,69 46,63', 0.3),
    locks(4, 2, '62,62 61,66 59,70', '49,62 50,66 52,70'),
    ...MOUSTACHE,
  ],
  shortBeard: [
    mass('34,43! 38,43! 41,51 47,55 50,60.5 61,60.5 64,55 69.5,49! 68.5,60 63,68 55,70 44,66 35,58', 0.1),
    locks(7, 2, '66,58 65,62 62,68', '39,53 40,58 43,64'),
    locks(3, 2, '59,63 59,66 57,70', '49,62 50,66 52,70'),
    ...MOUSTACHE,
  ],
  full: [
    mass('33,43! 38,43! 42,50 47,54 50,60 61,60 64,54 70,47! 71,60 66,72 57,78 44,73 34,61', 0),
    locks(2, 2.6, '68,53 68,62 64,72', '64,60 63,68 60,77'),
    locks(6, 2.8, '58,63 58,70 56,79', '36,48 36,57 41,68'),
    ...MOUSTACHE,
  ],
};

/**
 * Over everything else.
 * @type {Record<string, Mark[]>}
 */
export const ACCESSORIES = {
  glasses: [
    lines('X', '32,38 39,38'),
    grid(39, 35)`
      .ZZZZZZYYYYYYYY....YYYYYYYYYYY
      YY............YYYYYY.........YX
      Y..............Y..Y...........X
      Y..............Y..Y...........X
      Y..............Y..Y...........X
      Y..............Y..Y...........X
      Y..............Y..Y...........X
      Y..............X..X...........X
      X..............X..X...........X
      .X............X....X.........X
      ..XXXXXXXXXXXX......XXXXXXXXX`,
  ],
  roundGlasses: [
    lines('f', '32,38 39,39'),
    grid(39, 34)`
      .....yyyggg...........ggggg
      ...yy......gg.......gg.....g
      ..y..........g.....g........g
      .g............g...g..........f
      .g............ggggg..........f
      g..............f.g............f
      g..............f.g............f
      g..............f.f............f
      .g............f...f..........f
      .f............f...f..........f
      ..f..........f.....f........f
      ...ff......ff.......ff.....f
      .....ffffff...........fffff`,
  ],
  halfRims: [
    lines('u', '32,38 39,40'),
    grid(39, 40)`
      uu............uuuuuu.........uu
      u..............u..u...........u
      v..............u..u...........u
      w..............u..v...........u
      .w............u....v.........u
      ..vvvvuuuuuuuu......vvuuuuuuu`,
  ],
  eyepiece: [
    grid(58, 35)`
      .ddddcccccccc
      d...........ckk
      d.........d.cvuk
      c..........dcvuk
      c...........cduk
      c...........tvuk
      c...........tuuk
      c...........tkk
      c..........t
      .ct.......t
      ...ttttttt`,
  ],
  templeImplant: [
    grid(34, 28)`
      .kkkk
      kwwvvk
      kwddcuk
      kvdccuk
      kvcctuk
      .kuuuk
      ..kvk
      ..kvk
      ..kck
      ...k`,
  ],
  headset: [
    lines('k', '33,51 38,57 45,59'),
    lines('v', '34,51 39,56 45,58'),
    solid(STEEL, '25,43 28,37 34,37 37,44 34,51 28,51'),
    grid(28, 41)`
      .ttt
      tddct
      tdcct
      tccct
      .ttt`,
    grid(43, 57)`
      kddk
      kcck`,
  ],
  sweatband: [solid(TRIM, '21,35! 21,30! 38,25 55,23 70,25! 71,29! 55,27.5 39,29.5', 1)],
  goggles: [
    roll('kuuv', '23,29,1.6 34,23,1.8 46,20,1.6'),
    solid(STEEL, '59,16! 69,17 70,23 60,24', 1),
    solid(STEEL, '42,17 55,15! 56,23 44,25', 1),
    solid('ttcd', '44,18.5 53,17! 54,22 45,23'),
    solid('ttcd', '61,18! 67.5,18.5 68,22 62,22'),
  ],
  hoop: [
    grid(28, 49)`
      ...yg
      .yy..g
      y.....g
      y.....f
      g.....f
      g.....f
      .g...f
      ..gff`,
  ],
  stud: [
    grid(31, 47)`
      ww
      wv`,
  ],
  dropEarring: [
    grid(30, 48)`
      ..y
      ..g
      ..g
      .tdt
      tdwct
      tdcct
      .tct
      ..t`,
  ],
  hairClip: [roll(TRIM, '32,28,1.3 39,23,1.3'), roll(TRIM, '34,32,1.3 41,27,1.3')],
  bindi: [
    grid(55, 32)`
      qq
      qq`,
  ],
};
