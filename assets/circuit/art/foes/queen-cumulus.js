// The boss of the storm world: a towering cloud, crowned with lightning, who stands on a whirlwind.
import { billow } from './billow.js';
import {
  both,
  box,
  discs,
  eachSide,
  edge,
  facet,
  oval,
  points,
  union,
  vase,
  within,
  zigzags,
} from './forms.js';
import { GOLD, material, SILVER, SNOW, STONE } from './materials.js';

/** @typedef {import('./figure.js').Figure} Figure */
/** @typedef {import('./figure.js').Foe} Foe */

const BOLT = material('skin1 orange1 gold2 gold3 gold4');
const CLOUD = material('violet1 violet3 violet4 slate4 slate5');
const SKY = material('blue1 blue3 blue4 blue5 cyan3');
const ROBE = material('ink0 blue1 blue2 blue3 blue4');

/** @param {Figure} figure */
function tempest(figure) {
  for (const [x, y] of points('-42,78 -37,86 -22,84 -27,91 22,86 41,80 38,89 -44,88 19,92'))
    figure.paint(zigzags(`${x},${y} ${x - 1},${y + 3}`), 'blue5');
  for (const bolt of eachSide(facet('26,70 35,70 31,79 37,79 27,95 29,84 23,84')))
    figure.solid(bolt, BOLT, { bands: '3321' });
  for (const [x, y, radius] of points('5,93,4 2,90,7 -2,86,10 -2,81,14 0,76,19'))
    figure.solid(oval(x, y, radius, 2 + radius / 6), SILVER, { bands: '23432211' });
  billow(figure, '-40,60,7 40,60,7 -31,55,8 31,55,8 -36,68,7 36,68,7 -24,67,9 24,67,9', STONE)
    .paint(edge(both(union(oval(36, 68, 7), oval(24, 67, 9))), 0, 2), 'gold2')
    .solid(vase('0,56 14,56 19,62 15,72 0,79!'), ROBE, { round: 0.6 });
  ['red3', 'gold3', 'green3', 'cyan2', 'violet3'].forEach((colour, band) =>
    figure.paint(
      within(edge(oval(0, 59, 18 - band / 2, 16 - band * 1.5), 0, 2), box(-18, 60, 36, 20)),
      colour,
    ),
  );
}

/** @param {Figure} figure */
function crown(figure) {
  for (const bolt of eachSide(facet('7,20 12,12 8,11 24,1 18,9 23,10 13,21')))
    figure.solid(bolt, BOLT, { bands: '3321' });
  figure
    .solid(facet('-4,19 -1,12 -6,12 1,0 5,0 1,7 7,7 2,19'), BOLT, { bands: '3321' })
    .solid(vase('0,18 8,18 14,17! 13,22! 7,23 0,23'), GOLD, { bands: '2343322211' })
    .stamp(-2, 18, '.rr. rwRr rRrm .mm.')
    .pair(7, 19, 'Cc ct');
}

/** @type {Foe} */
export const queenCumulus = {
  body(figure) {
    tempest(figure);
    billow(
      figure,
      '0,27,9 -17,27,7 17,27,7 -26,31,7 26,31,7 -33,40,7 33,40,7 -22,39,8 22,39,8 -28,48,5.5 28,48,5.5 -20,51,6 20,51,6',
      CLOUD,
    );
    for (const pearl of discs('-15,57,2.4 15,57,2.4 -11,60,2.4 11,60,2.4 -6,62,2.6 6,62,2.6 0,63,3'))
      figure.solid(pearl, SNOW, { bands: '332' });
    figure.solid(vase('0,25 12,28 15,38 16,47 10,56 0,60'), SKY, { bands: '2333333333333221' });
    billow(figure, '-14,31,4 14,31,4 -8,27,4.5 8,27,4.5 0,26,4', CLOUD)
      .paint(both(oval(10, 47, 3, 1.6)), 'pink3')
      .stamp(-2, 43, '...- .+.- ++.- b--b')
      .stamp(8, 52, 'k');
    crown(figure);
  },
  face: (figure) =>
    figure
      .pair(
        2,
        33,
        `......kkkk..
         ....kk....k.
         .kkk.VVVV...
         ...vVVVVVV.k
         .kkkkkkkkkkk
         kkwykkywwkk.
         .wwykkywwkkk
         .wwOyyOwk...
         ..kkkkkk....`,
      )
      .stamp(
        -6,
        49,
        `...ppp.ppp..d
         d.pPPPpPPPpd.
         .ddddddddddp.
         ..pdwwwwwdp..
         ..pPPffPPPp..
         ...ppPPPpp...
         .....---.....`,
      ),
  wince: (figure) =>
    figure
      .pair(
        2,
        33,
        `.bb.........
         ...bbb......
         ......bbb...
         .....VVVkk.k
         ..VVVkkkkkk.
         .kkkkk......
         ...kkkkkkk..
         .......kCkk.
         ........Cc..
         ........cc..`,
      )
      .stamp(
        -5,
        48,
        `..pppppp..
         .pPffPPPp.
         pPdwwwwdPp
         pPddddddPp
         pPddddddPp
         pPddRRddPp
         .pPPffPPp.
         ..pppppp..`,
      ),
};
