// The boss of the jungle world: an ancient tree who wishes that everyone would leave.
import { billow } from './billow.js';
import {
  blob,
  both,
  box,
  dots,
  eachSide,
  facet,
  moved,
  oval,
  points,
  strokes,
  tube,
  tufted,
  union,
  vase,
  within,
  zigzags,
} from './forms.js';
import { AMBER, CORAL, CREAM, LIME, material, RED } from './materials.js';

/** @typedef {import('./figure.js').Figure} Figure */
/** @typedef {import('./figure.js').Foe} Foe */

const BARK = material('skin0 wood1 wood2 wood3 wood4');
const LICHEN = material('green0 slate2 slate3 slate4 slate5');
const LEAVES = material('ink0 green0 green1 green2 green3');

/** @type {(x: number, y: number, radius: number) => import('./forms.js').Form} */
const leafy = (x, y, radius) => tufted(x, y, radius * 1.3, radius, 11, 0.8);

/** @param {Figure} figure */
function trunk(figure) {
  billow(figure, '-35,27,9 35,24,9 -20,23,11 20,21,11 0,18,12', LEAVES, leafy)
    .solid(union(tube('-14,44,7 -28,37,4.5 -35,25,3'), tube('14,42,7 28,35,4.5 34,22,3')), BARK)
    .solid(
      union(
        vase('0,20 19,22! 20,40 22,60 24,78 22,90 0,91'),
        both(tube('18,78,7 29,86,5 39,88,3.4 45,93,1.6')),
        both(tube('14,84,6 21,91,4 27,93,2')),
      ),
      BARK,
      { round: 0.7, rim: 'green2' },
    );
  const grain = both(
    strokes(
      '17,56 19,66 18,75 25,84 35,88',
      '14,68 14,80 19,90',
      '21,38 28,35 32,29',
      '4,28 3,34 2,39',
      '11,28 12,34',
    ),
  );
  figure.lighten(moved(grain, 1, 0)).shade(grain, 2);
}

/** @param {Figure} figure */
function canopy(figure) {
  for (const vine of ['-42,28 -43,38 -41,48', '-37,32 -36,38 -37,42', '43,26 44,33 43,40'])
    figure.paint(strokes(vine), 'green3').paint(moved(dots(vine), 1, 0), 'green4');
  figure.shade(tufted(0, 24, 38, 10, 16), 2);
  billow(figure, '-6,9,8.5 13,9,8 -23,13,8 29,14,8 -37,20,7.5 38,20,7 -20,22,7 19,21,7 -1,20,8', LIME, leafy);
  for (const [x, y] of points('-39,20 -24,22 -11,9 -3,21 14,9 17,22 35,21 -21,13 24,13'))
    figure.stamp(x, y, '-.-... .-.... ...-.- ....-.');
  for (const [x, y] of points('-28,12 8,8 30,17 -10,21')) figure.stamp(x, y, '.fP. fYPp PPpp .pp.');
}

/** @param {Figure} figure */
function lodgers(figure) {
  for (const [x, y, radius] of points('-24,66,7 -24,72,5'))
    figure.solid(within(oval(x, y, radius, 4), box(-40, y - 4, 40, 5)), AMBER);
  figure
    .paint(zigzags('33,35 28,48', '34,35 41,49'), 'wood4')
    .solid(facet('25,47 45,49 44,62 24,60'), CREAM, { round: 0.3 })
    .stamp(27, 51, 'mm..m..mmm..mm mmm.m.mm.mm.mm mmmmm.mm.mm.mm mm.mm.mm.mm... mm..m..mmm..mm')
    .solid(blob('22,79! 30,81 41,85! 38,88! 35,86! 32,89! 29,85! 25,86!'), LIME)
    .solid(box(-38, 80, 3, 6), CREAM)
    .solid(blob('-43,81! -37,75 -30,81!'), CORAL)
    .stamp(-39, 77, 'ww... ....w .w...');
}

/** @type {(figure: Figure, brow: string) => Figure} What lies over the eyes and the mouth. */
function whiskers(figure, brow) {
  for (const form of eachSide(blob(brow))) figure.solid(form, LICHEN, { round: 0.7 });
  for (const form of eachSide(blob('1,57! 9,57 16,63 18,74! 14,69! 12,71! 9,64 1,62!')))
    figure.solid(form, LICHEN, { round: 0.7 });
  return figure.solid(blob('-2,44! 2,44! 4,51 7,56 3,61 -4,61 -7,56 -4,51'), BARK).stamp(2, 54, '+- -#');
}

/** @type {Foe} */
export const oldGrowth = {
  body(figure) {
    trunk(figure);
    canopy(figure);
    lodgers(figure);
    figure
      .plane(both(oval(10, 47, 7.5, 6)), BARK, 0)
      .shade(both(strokes('6,54 11,55 17,52')), 2)
      .solid(blob('-13,66! 13,66! 12,80! 9,78! 7,88! 4,84! 0,95! -3,85! -6,90! -9,79! -12,83!'), LICHEN, {
        round: 0.5,
      })
      .shade(strokes('-6,75 -6,83', '-1,77 0,87', '5,75 6,81'));
  },
  face: (figure) =>
    whiskers(
      figure
        .pair(
          5,
          44,
          `kkkkkkkkkkk
           kYYkkkYYyyk
           kYYwkkYyyOk
           kyykkkyyOk.
           .kOOOOOOk..
           ..kkkkkk...`,
        )
        .stamp(
          -8,
          64,
          `...kkkkkkkkkk...
           .kkkkkkkkkkkkkk.
           kkkwwkkkkkkwwkkk
           kkkwekkkkkkwekkk
           kkk----------kkk
           kk-..........-kk
           k..............k`,
        ),
      '2,45! 3,40 12,36 24,32! 21,36! 26,37! 20,40! 22,42! 12,43',
    ),
  wince: (figure) =>
    whiskers(
      figure
        .pair(5, 44, '.......YYY ....YYYy.. .YYYy..... yyyyO..... ...OOOOO.. .......OOO')
        .solid(oval(0, 69, 7, 8), RED, { bands: '0' })
        .paint(oval(0, 69, 7, 8), 'skin0')
        .paint(oval(0, 74, 4, 2), 'red2')
        .stamp(-4, 63, 'ww...ww we...we'),
      '2,37! 4,32 12,35 24,40! 21,41! 24,45! 18,43! 12,41',
    ),
};
