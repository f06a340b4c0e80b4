// The boss of the water world: a vast octopus in full dress.
import {
  blob,
  both,
  box,
  discs,
  eachSide,
  edge,
  facet,
  oval,
  points,
  strokes,
  tube,
  union,
  vase,
  within,
  zigzags,
} from './forms.js';
import { BLUE, GOLD, material, RED, WHITE } from './materials.js';

/** @typedef {import('./figure.js').Figure} Figure */
/** @typedef {import('./figure.js').Foe} Foe */

const MANTLE = material('skin0 pink0 pink1 pink2 pink3');
const WHISKER = material('red0 pink2 pink3 skin9 slate5');
const FELT = material('ink0 blue0 blue1 blue2 blue3');

/** The arms on the right, from back to front, each with the places of its suckers. */
const ARMS = [
  ['16,73,6 30,78,5.5 41,76,4 44,69,2.8 41,65,1.8 39,68,0.8', '28,81 33,81 38,79 42,76 44,71'],
  ['12,75,6 22,86,5.5 34,91,4 43,90,2.8 45,85,1.8 42,83,0.8', '23,89 28,91 33,92 38,92'],
  ['5,77,6 7,86,5.2 12,91.5,3.6 19,92,2.4 21,88,1', '4,83 4,88 8,91 13,92'],
];

/** @param {Figure} figure */
function arms(figure) {
  for (const [spine, suckers] of ARMS) {
    for (const arm of eachSide(tube(spine))) figure.solid(arm, MANTLE);
    for (const [x, y] of points(suckers)) figure.pair(x - 2, y - 1, '.ff. fppf -ff-');
  }
}

/** @param {Figure} figure */
function uniform(figure) {
  figure
    .solid(vase('0,52 20,53 31,58 27,69 22,80! 9,80 0,76!'), BLUE)
    .solid(vase('0,56 9,56 8,78! 0,81!'), WHITE, { round: 0.4 })
    .paint(both(strokes('9,62 9,79 21,79')), 'gold3')
    .pair(3, 69, 'Yy ya .. .. Yy ya .. .. Yy ya')
    .solid(blob('-27,58! -19,58! -2,69 21,75! 18,81! -5,75'), RED, { round: 0.3 })
    .paint(strokes('-23,61 -4,72 18,78'), 'gold3')
    .stamp(
      -23,
      68,
      `...w...
       .w.w.w.
       ..yYy..
       wwYryww
       ..yya..
       .w.w.w.
       ...w...`,
    )
    .stamp(
      13,
      68,
      `rwr.cyc
       rwr.cyc
       .y...e.
       yYy.ewe
       yya.ees
       .a...s.`,
    );
  for (const fringe of eachSide(facet('26,56 41,56 42,65 28,65')))
    figure.solid(fringe, GOLD, { bands: '31313131203120' });
  for (const board of eachSide(oval(32, 55, 10, 3.8))) figure.solid(board, GOLD);
}

/** @param {Figure} figure */
function bicorne(figure) {
  const hat = vase('0,1 11,3 22,11 33,16 45,16! 38,24 22,22 0,20');
  figure
    .solid(blob('8,8! 14,2 25,1 35,4 41,11! 36,9! 36,13! 31,10! 30,14! 22,14!'), WHITE, { bands: '3332' })
    .shade(strokes('14,5 24,4 33,6', '22,5 25,8', '27,5 31,9', '18,5 20,7'), 2);
  figure
    .solid(hat, FELT, { round: 0.7 })
    .paint(edge(hat, 0, -3), 'gold1')
    .paint(edge(hat, 0, -2), 'gold3')
    .paint(within(edge(hat, 0, -1), box(-45, 0, 45, 30)), 'gold4')
    .paint(edge(hat, 0, 1), 'gold2')
    .pair(
      0,
      6,
      `y......
       .y.....
       y......
       yyyy...
       y......
       y......
       y....y.
       y...yyy
       y....y.
       yy.yy..
       yyy....
       y......`,
    )
    .solid(both(facet('42,20 44,20 46,28 41,28')), GOLD);
}

/** @type {(figure: Figure, lens: string) => Figure} */
const monocle = (figure, lens) => figure.solid(oval(13, 40, 8.5), GOLD).paint(oval(13, 40, 6.5), lens);

/** @type {Foe} */
export const admiralUndertow = {
  body(figure) {
    arms(figure);
    uniform(figure);
    figure
      .solid(vase('0,10 21,15 31,27 28,39 22,47 17,57 0,64'), MANTLE, { round: 0.75 })
      .shade(union(...discs('-26,28,2 -22,26,1.2 -25,34,1.4 25,29,2 -3,27,1.6 2,25,1.2 1,31,1.2')))
      .shade(union(oval(-13, 40, 10, 6), box(-31, 21, 62, 4)))
      .lighten(oval(0, 59, 9, 4));
    bicorne(figure);
    figure.paint(strokes('21,43 26,48 25,58 21,67'), 'gold3');
    for (const side of eachSide(tube('2,51,2.6 9,54,3.2 18,54,2.8 26,49,2.2 27,44,1.5 24,43,0.8'))) {
      figure.solid(side, WHISKER, { round: 0.7 });
    }
    figure.shade(both(strokes('5,52 10,55 16,55', '12,53 18,53 23,50')));
  },
  face(figure) {
    figure
      .stamp(
        -21,
        36,
        `kkkkk..........
         kYYYkkkkk......
         kYYYYYYYkkkkkk.
         kYYYkkkkkkYYykk
         .kyYkkkkkkyyOk.
         .kOyyyyyyyyOk..
         ..kkOOOOOOkk...
         ..--kkkkkk--...
         ....------.....`,
      )
      .solid(tube('-24,31,1 -19,33,2.2 -11,35,2.4 -4,39,1.2'), WHISKER);
    monocle(figure, 'cyan3')
      .stamp(
        7,
        35,
        `..ww..kkkk..
         .w.kkkYYYYk.
         wkkYYYYYYYYk
         kYYYYYYYYYYk
         kYYkkkkkkYYk
         kyYkkkkkkYyk
         .kyyyyyyyyk.
         ..kkOOOOkk.c
         ....kkkk..c.`,
      )
      .solid(tube('4,32,1.2 11,28.5,2.2 19,28,2 25,26,0.8'), WHISKER)
      .stamp(
        -6,
        58,
        `..########..
         .#wwewwyyw#.
         #wwwewwyyww#
         ############
         ...++++++...`,
      );
  },
  wince(figure) {
    figure
      .stamp(
        -19,
        37,
        `kkk.........
         .kkkkk......
         ....kkkkk...
         .......kkkkk
         ...kkkkkk...
         kkkkk.......`,
      )
      .solid(tube('-24,36,1 -19,34,2.2 -11,32,2.4 -4,28,1.2'), WHISKER);
    monocle(figure, 'slate5')
      .paint(zigzags('9,35 12,39 18,37', '12,40 10,45', '13,40 17,43'), 'cyan2')
      .stamp(12, 39, 'kk kk')
      .solid(tube('4,27,1.2 11,28,2.2 19,30,2 25,33,0.8'), WHISKER)
      .stamp(
        -6,
        57,
        `...######...
         .##wwewyy##.
         #dddddddddd#
         #dddddddddd#
         #dddRRRRddd#
         .##########.`,
      );
  },
};
