// The boss of the spirit world: the ghost of everyone who ever came second.
import { blob, both, facet, oval, points, strokes, tube, union, vase, without, zigzags } from './forms.js';
import { BLUE, material, RED, SILVER, WHITE } from './materials.js';

/** @typedef {import('./figure.js').Figure} Figure */
/** @typedef {import('./figure.js').Foe} Foe */

const SPECTRE = material('blue0 cyan1 cyan2 cyan3 slate5');
const MIST = material('blue1 blue3 cyan1 cyan2 cyan3');
const NYLON = material('skin0 red0 red1 red2 red3');

/** @param {Figure} figure */
function alsoRans(figure) {
  figure
    .solid(blob('-18,70! 18,70! 15,82 7,89 14,93 24,91! 14,95.5 -2,94 -13,86'), MIST)
    .lighten(strokes('-9,80 -6,88 2,92', '4,80 1,86'));
  for (const [x, y] of points('38,16 40,70')) {
    figure
      .solid(
        both(
          blob(
            `${x},${y - 6} ${x + 6},${y - 1} ${x + 3},${y + 8} ${x - 8},${y + 16}! ${x - 4},${y + 8} ${x - 6},${y - 1}`,
          ),
        ),
        MIST,
      )
      .pair(x - 4, y - 2, '.kk..kk. kkk..kkk ........ ...kk... ...kk... ...kk...');
  }
}

/** @param {Figure} figure */
function tracksuit(figure) {
  const sleeve = blob('18,39 29,38 35,46 36,58 35,71! 32,66! 30,75! 27,67! 24,71! 22,56');
  figure
    .solid(both(sleeve), NYLON)
    .paint(both(strokes('22,40 29,41 32,48 33,64', '22,42 27,43 30,49 31,63')), 'slate4')
    .solid(vase('0,38 14,38 22,43 23,56 21,70 23,82! 17,77! 14,86! 10,79! 5,84! 0,78!'), NYLON, {
      round: 0.7,
    })
    .shade(both(strokes('20,58 16,66 17,75', '12,72 13,81')))
    .paint(
      union(facet('15,67 19,65 18,72'), facet('-18,70 -14,72 -17,76'), facet('-30,56 -26,54 -27,61')),
      'cyan2',
    )
    .solid(both(facet('2,51 10,40 12,30 21,27 19,41')), WHITE, { round: 0.5 })
    .solid(facet('-8,65 8,64 8,78 3,77 1,79 -8,78'), WHITE, { round: 0.2 })
    .stamp(
      -4,
      66,
      '.kkkkk.. kkk.kkk. kk...kkk .....kkk ....kkk. ..kkkk.. .kkk.... kkk..... kkkkkkkk kkkkkkkk',
    );
}

/** @param {Figure} figure */
function medals(figure) {
  for (const [x, y, radius] of points('-19,56,3.6 19,55,3.6 -11,60,4 11,59,4 0,58,4.6')) {
    figure
      .solid(tube(`${x * 0.6},44,1.3 ${x},${y - radius},1.3`), BLUE)
      .solid(oval(x, y, radius), SILVER)
      .stamp(x - 2, y - 2, '.--. -..+ -..+ .++.');
  }
}

/** @param {Figure} figure */
function cup(figure) {
  figure
    .solid(both(without(oval(13, 7, 5.5, 5), oval(13, 7, 3, 2.6))), SILVER)
    .solid(vase('0,12 3,12! 3,15 10,17 12,21! 0,20'), SILVER, { bands: '23432101' })
    .solid(without(vase('0,1 13,1! 11,7 7,12 0,14'), facet('2,0 9,0 5,5')), SILVER, { bands: '234432221012' })
    .paint(zigzags('4,5 2,7 4,9 2,12'), 'ink1')
    .stamp(-6, 4, 'sssss .s.s. .s.s. .s.s. sssss');
}

/** @type {Foe} */
export const runnerUp = {
  body(figure) {
    alsoRans(figure);
    tracksuit(figure);
    medals(figure);
    figure
      .solid(vase('0,16 10,18 14,26 14,34 10,40 8,48 0,52'), SPECTRE, { round: 0.7 })
      .shade(both(strokes('12,36 9,38 8,43')))
      .solid(tube('-13,23,1.8 0,21.5,1.8 13,23,1.8'), RED);
    cup(figure);
  },
  face: (figure) =>
    figure
      .pair(
        1,
        25,
        '.......kkkk. ....kkkkkkkk kkkkkkkkkkkk -kkkkgGGkkkk .kkkkGwGkkk. .-kkkgGgkkk. ..-kkkkkkk-. ...--kkk--.. ......w..... ......w..... ......w.....',
      )
      .stamp(-2, 35, '.kk. kkkk k..k')
      .stamp(
        -7,
        40,
        '....kkkkkk.... ..kkwwkwwkkk.. .kwkwwkwwkwwk. kkkkkkkkkkkkkk kkkkkkkkkkkkkk kwkwwkwwkwwkwk kkk........kkk',
      ),
  wince: (figure) =>
    figure
      .pair(
        1,
        25,
        'kk.......... .kkk.....kkk ......kkkkk. ...kkkkk.... .kkkkk...... ...kkkkkkk.. ......wwkkkk ......ww.... ......ww.... .......w.... .......w....',
      )
      .stamp(-2, 35, '.kk. kkkk k..k')
      .stamp(
        -6,
        39,
        '...kkkkkk... ..kwwkkwwk.. .kkkkkkkkkk. .kkkkkkkkkk. kkkkkkkkkkkk kkkkkkkkkkkk kkkkbbbbkkkk kkkbbttbbkkk .kwkwwwwkwk. ..kkkkkkkk..',
      ),
};
