// The boss of the water world: a vast octopus in full dress.
import {
  blob,
  both,
  box,
  discs,
  edge,
  facet,
  flipped,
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
import { BLUE, GOLD, material, RED, WHITE } from './materials.js';

/** @typedef {import('./figure.js').Figure} Figure */
/** @typedef {import('./figure.js').Foe} Foe */

const MANTLE = material('red0 pink0 pink1 pink2 pink3');
const FELT = material('ink0 ink1 blue0 blue1 blue3');

/** The arms on the right, from back to front, each with the line of its suckers. */
const ARMS = [
  ['16,72,6 32,76,5.5 42,70,4 43,61,3 39,57,2 37,60,1', '33,79 39,77 43,73 45,68 45,63'],
  ['12,74,6 24,85,5.5 36,91,4 44,88,2.8 44,82,2 40,82,1', '22,88 27,91 33,93 39,93 44,90'],
  ['5,76,6 9,86,5.2 15,91.5,3.6 22,91,2.4 23,87,1.2', '4,84 6,89 10,92 15,93'],
];

/** @param {Figure} figure */
function arms(figure) {
  for (const [spine, suckers] of ARMS) {
    figure.solid(tube(spine), MANTLE).solid(flipped(tube(spine)), MANTLE);
    for (const [x, y] of points(suckers)) figure.pair(x - 1, y - 2, '.w. wpe .e.');
  }
}

/** @param {Figure} figure */
function uniform(figure) {
  figure
    .solid(vase('0,50 20,51 29,57 25,68 20,79! 8,78 0,75!'), BLUE)
    .solid(vase('0,56 9,56 8,76! 0,79!'), WHITE, { round: 0.4 })
    .solid(tube('-19,58,2.4 0,70,2.4 19,77,2.4'), RED)
    .paint(both(strokes('9,62 9,76', '10,77 19,78')), 'gold2')
    .pair(3, 73, 'Yy ya')
    .solid(tufted(17, 68, 4.5, 4.5, 8, 0.55), GOLD)
    .stamp(16, 67, 'Cc ct');
  for (const side of [flipped, union]) {
    figure
      .solid(side(facet('22,54 37,54 38,65 24,63')), GOLD, { bands: '31313131203120' })
      .solid(side(oval(28, 53, 10, 3.8)), GOLD);
  }
}

/** @param {Figure} figure */
function bicorne(figure) {
  const hat = vase('0,3 11,5 22,14 33,21 44,24! 38,29 22,26 0,23');
  figure
    .solid(blob('8,9 12,2 22,1 31,5 35,13! 29,10! 28,14! 23,10! 20,14'), WHITE)
    .solid(hat, FELT, { round: 0.7 })
    .paint(edge(hat, 0, -3), 'gold1')
    .paint(edge(hat, 0, -2), 'gold3')
    .paint(within(edge(hat, 0, -1), box(-44, 0, 44, 30)), 'gold4')
    .paint(edge(hat, 0, 1), 'gold2')
    .pair(
      0,
      8,
      'y...... .y..... y...... yyyy... y...... y...... y....y. y...yyy y....y. yy.yy.. yyy.... y......',
    )
    .pair(40, 28, '.y. yYy yay y.y');
}

/** @type {Foe} */
export const admiralUndertow = {
  body(figure) {
    arms(figure);
    uniform(figure);
    figure
      .solid(vase('0,16 17,20 24,32 23,44 17,55 0,61'), MANTLE, { round: 0.8 })
      .shade(union(...discs('-20,32,1.6 -21,38,1.2 20,31,1.6 -18,45,1.4 0,28,1.4')));
    bicorne(figure);
    for (const side of [flipped, union]) {
      figure.solid(side(tube('2,48,2.8 9,50,3.6 17,50,2.8 22,46,1.8 20,42.5,1')), WHITE);
    }
    figure.solid(oval(0, 45, 3.6, 3), MANTLE).paint(strokes('18,39 24,46 23,56 19,63'), 'gold3');
  },
  face(figure) {
    figure
      .stamp(
        -17,
        34,
        'kkkkkk...... kYYYkkkkkk.. kYYYYYYYkkkk kyYkkkkkYYyk .kykkkkkyyk. ..kOyyyyOk.. ...kkkkkk... ....----....',
      )
      .solid(tube('-19,30,1.4 -12,31.5,2 -4,35,1.4'), WHITE)
      .solid(oval(11, 37, 7.5), GOLD)
      .paint(oval(11, 37, 5.5), 'cyan3')
      .stamp(6, 33, '.ww..kkkk. wkkkkYYYYk kYYYYYYYYk kYkkkkkkYk kykkkkkkyk .kyyyyyyk. ..kkkkkk..')
      .solid(tube('4,30,1.3 11,27,1.8 19,28,1.2'), WHITE)
      .stamp(-6, 53, '..########.. .#wwewwyyw#. ############ ...++++++...');
  },
  wince(figure) {
    figure
      .stamp(-16, 34, 'kkk........ .kkkkk..... ....kkkkk.. ......kkkkk ..kkkkkk... kkkk.......')
      .solid(tube('-19,33,1.4 -12,31,2 -4,28.5,1.4'), WHITE)
      .solid(oval(11, 37, 7.5), GOLD)
      .paint(oval(11, 37, 5.5), 'slate5')
      .paint(zigzags('8,33 11,37 15,35', '11,37 10,41'), 'cyan2')
      .stamp(10, 36, 'kk kk')
      .solid(tube('4,27,1.3 11,27,1.8 19,31,1.2'), WHITE)
      .stamp(-6, 52, '...######... .##wwewwy##. #dddddddddd# #dddddddddd# #dddRRRRddd# .##########.');
  },
};
