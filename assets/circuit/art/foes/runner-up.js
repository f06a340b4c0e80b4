// The boss of the spirit world: the ghost of everyone who ever came second.
import {
  blob,
  both,
  box,
  eachSide,
  facet,
  flipped,
  moved,
  oval,
  points,
  strokes,
  union,
  vase,
  without,
  zigzags,
} from './forms.js';
import { BLUE, material, SILVER, WHITE } from './materials.js';

/** @typedef {import('./figure.js').Figure} Figure */
/** @typedef {import('./figure.js').Foe} Foe */

const SPECTRE = material('blue0 cyan1 cyan2 cyan3 slate5');
const MIST = material('blue1 blue2 blue3 blue4 blue5');
const NYLON = material('skin0 red0 red1 red2 red3');

/** Where each lesser ghost's head is, and which way its tail trails. */
const ALSO_RANS = '-29,13,1 30,16,-1 -41,29,1 41,33,-1 -40,76,1 40,77,-1';
const WAILS = [
  `.ii..ii.
   iii..iii
   ........
   ...ii...
   ...ii...
   ...ii...`,
  `i......i
   .ii..ii.
   .ii..ii.
   ........
   ..iiii..
   .i....i.`,
];

/** @param {Figure} figure */
function alsoRans(figure) {
  points(ALSO_RANS).forEach(([x, y, side], index) => {
    const ghost = blob('0,-6 5,-3 6,3 7,8 14,12! 7,13! 9,17! 1,14 -4,8 -6,0 -4,-4');
    figure
      .solid(moved(side > 0 ? ghost : flipped(ghost), x, y), MIST, { round: 0.7 })
      .stamp(x - 4, y - 2, WAILS[index % 3 ? 0 : 1]);
  });
  figure
    .solid(
      blob('-17,68! 17,68! 16,80 19,87! 12,84! 7,88 11,92 22,92! 10,95.5 -3,94 -10,87! -19,90! -15,81'),
      SPECTRE,
      { round: 0.7 },
    )
    .shade(strokes('-4,80 -3,88 3,93', '4,80 1,86'));
}

/** @param {Figure} figure */
function tracksuit(figure) {
  const jacket = vase('0,36 14,36 23,42 22,52 17,66 19,80! 14,75! 12,84! 8,78! 4,83! 0,78!');
  for (const sleeve of eachSide(blob('14,36! 26,39 32,45 33,54 35,65! 29,63! 23,65! 21,54'))) {
    figure.solid(sleeve, NYLON);
  }
  figure
    .paint(both(strokes('20,39 27,41 30,47 31,60', '21,42 25,43 28,48 28,60')), 'slate4')
    .solid(both(oval(29, 64, 6.5, 3)), WHITE)
    .paint(both(oval(29, 64.5, 4.5, 1.6)), 'ink0')
    .solid(jacket, NYLON, { round: 0.7 })
    .shade(both(strokes('18,58 13,66 14,73', '10,72 11,80')))
    .stamp(-15, 68, '..k. .kck kcCk kck. kck. .k..')
    .stamp(11, 68, 'k... kkk. ktck .ktk ..k.');
  for (const collar of eachSide(facet('2,52 10,38 11,33 19,31 19,40')))
    figure.solid(collar, NYLON, { round: 0.5 });
  figure.paint(both(zigzags('14,32 18,31 18,38')), 'slate5');
  figure.solid(facet('-7,68 7,67 8,81 3,80 1,82 -7,81'), WHITE, { round: 0.2 }).stamp(
    -4,
    70,
    `.kkkkkk.
     kkk..kkk
     kk...kkk
     ....kkk.
     ..kkkk..
     .kkk....
     kkk.....
     kkkkkkkk
     kkkkkkkk`,
  );
}

/** @param {Figure} figure */
function medals(figure) {
  for (const [x, y] of points('-20,52 20,50 -12,61 12,60 0,61')) {
    figure
      .solid(facet(`${x * 0.8 - 3},39 ${x * 0.8 + 3},39 ${x + 2},${y - 3} ${x - 2},${y - 3}`), BLUE, {
        bands: '332',
      })
      .paint(zigzags(`${x * 0.8 - 1},40 ${x - 1},${y - 4}`), 'slate5')
      .plane(oval(x, y, 4), SILVER, 3)
      .stamp(
        x - 5,
        y - 5,
        `...kkkk...
         ..kwwwwk..
         .kwwsss-k.
         kwws..w.-k
         kws..w.-sk
         kws.w..-sk
         kws....-sk
         .k-.---sk.
         ..ksssskk.
         ...kkkk...`,
      );
  }
}

/** @param {Figure} figure */
function cup(figure) {
  const bowl = without(
    blob('-13,1! 13,2! 12,8 8,13 3,16! 8,19 12,23! -12,23! -8,19 -3,16! -9,12 -12,7'),
    facet('3,0 11,0 6,6'),
  );
  figure
    .solid(both(without(oval(14, 8, 5.5, 5), oval(14, 8, 3, 2.6))), SILVER)
    .solid(bowl, SILVER, { bands: '234432221012' })
    .paint(box(-13, 1, 16, 1), 'slate5')
    .shade(union(box(-13, 3, 26, 1), box(-4, 16, 8, 1)), 2)
    .paint(zigzags('5,6 3,8 5,10 2,13', '5,10 8,10'), 'ink1')
    .stamp(-5, 6, 'iiiii .i.i. .i.i. .i.i. iiiii');
}

/** @type {Foe} */
export const runnerUp = {
  body(figure) {
    alsoRans(figure);
    tracksuit(figure);
    medals(figure);
    figure
      .solid(vase('0,19 10,20 14,27 15,36! 11,40 9,49 0,54'), SPECTRE, { round: 0.6 })
      .shade(both(facet('8,39 14,37 10,47')));
    cup(figure);
    figure.stamp(-2, 36, '.kk. kkkk k..k');
  },
  face: (figure) =>
    figure
      .pair(
        1,
        25,
        `.........kkk
         ......kkkkkk
         -..kkkkkkkkk
         kkkkkkkkkkkk
         -kkkgGwGGgkk
         .kkkgGwGgkk.
         .-kkkgggkkk.
         ..-kkkkkkk-.
         ...--kbk--..
         ......b.....
         ......b.....
         ......b.....
         ......b.....`,
      )
      .pair(
        0,
        41,
        `kkkk.....
         wkwwkkk..
         wkwwkwkk.
         kkkwkwkk.
         kkkkkkkkk
         kkkkkkkkk
         kkkkkkwkk
         wkwwkkwk.
         wkwwkkkk.
         kkkk.....`,
      ),
  wince: (figure) =>
    figure
      .pair(
        1,
        25,
        `kk..........
         .kkk.....kkk
         ......kkkkk.
         ...kkkkk....
         .kkkkk......
         ...kkkkkkk..
         ......bbkkkk
         ......bb....
         ......bb....
         ......bb....
         .......b....
         .......b....
         .......b....`,
      )
      .pair(
        0,
        40,
        `kkk....
         wwkkk..
         wwkwk..
         kkkkkk.
         kkkkkk.
         kkkkkkk
         kkkkkkk
         bbkkkkk
         tbbkkkk
         ttbkwk.
         kwkwkk.
         kkkk...`,
      ),
};
