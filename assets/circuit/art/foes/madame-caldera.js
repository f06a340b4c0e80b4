// The boss of the lava world: a diva whose gown is a volcano, and whose hair is its eruption.
import { blob, both, discs, facet, flipped, strokes, tube, union, vase, within, zigzags } from './forms.js';
import { COAL, FIRE, LAVA, material, RED, STONE, WHITE } from './materials.js';

/** @typedef {import('./figure.js').Figure} Figure */
/** @typedef {import('./figure.js').Foe} Foe */

const BASALT = material('skin0 wood0 wood1 rose0 rose1 rose2');
const SKIN = material('violet0 violet2 violet3 violet4 slate5');
const BLAZE = material('red1 red2 orange1 orange2 gold3 gold4');
const EMBER = material('red0 red1 red2 red3 orange2');

/** @param {Figure} figure */
function eruption(figure) {
  for (const puff of discs('-35,19,7 35,19,7 -29,10,8 29,10,8')) figure.solid(puff, STONE);
  for (const curl of discs('-17,42,6 17,42,6 -22,33,7 22,33,7 -27,22,8 27,22,8 -19,10,9 19,10,9'))
    figure.solid(curl, EMBER);
  figure.glow(vase('0,1! 4,8! 11,2! 12,10! 23,6! 20,15! 29,17! 21,23 17,34 12,44 0,44'), FIRE);
  figure.paint(both(strokes('3,18 5,13 9,7', '9,20 14,14 19,10', '14,24 19,20 24,18')), 'gold4');
  for (const bomb of discs('-41,34,2.4 42,31,2 -34,42,1.6 37,41,2.4')) figure.glow(bomb, LAVA);
  figure.paint(strokes('-36,27 -39,30', '38,26 40,28', '32,33 35,37', '-31,36 -33,39'), 'orange1');
}

/** @param {Figure} figure */
function gown(figure) {
  const skirt = vase('0,62 8,63! 15,72 28,83 43,90 47,95! 0,95');
  figure
    .solid(skirt, BASALT, { bands: '3433233222122110110', rim: 'orange0' })
    .shade(
      within(
        skirt,
        union(facet('-14,78 -27,95 -19,95'), facet('5,76 8,95 15,95'), facet('20,82 29,95 36,95')),
      ),
    )
    .glow(
      within(
        skirt,
        union(
          tube('-6,66,3 -13,75,2.2 -22,82,2 -28,89,2.4 -36,94,3.5'),
          tube('-1,66,4 -3,76,3 -1,83,2.6 -6,90,3.2 -5,95,6'),
          tube('6,66,3 11,75,2.2 14,83,2 22,89,2.4 24,95,4'),
          tube('-13,75,1.5 -13,83,1.2 -15,86,1.8'),
          tube('12,74,1.5 24,83,1.3 33,88,1.6'),
        ),
      ),
      LAVA,
    )
    .solid(vase('0,44 5,45 6,49 15,52 12,60 0,62'), SKIN, { round: 0.5 })
    .solid(vase('0,60! 3,57! 6,58! 9,55! 13,56! 11,62 7,68! 0,71!'), RED)
    .paint(both(zigzags('0,60 2,57 5,58 8,55 12,56', '0,70 6,67')), 'gold3')
    .pair(0, 51, '.....y ...yy. yyy... Rr.... rm....');
  for (const puff of discs('29,68,3 26,62,4.5 22,56,5.5 16,52,5')) {
    figure.solid(puff, WHITE).solid(flipped(puff), WHITE);
  }
}

/** @type {Foe} */
export const madameCaldera = {
  body(figure) {
    eruption(figure);
    gown(figure);
    figure
      .solid(vase('0,19 9,21 13,28 13,37 9,45 0,50'), SKIN, { round: 0.55 })
      .solid(blob('2,19! -3,24 -10,26 -13,35! -17,27 -12,18 -3,16'), BLAZE)
      .solid(blob('1,19! 7,24 11,27 13,35! 17,27 12,18 5,16'), BLAZE)
      .solid(vase('0,10! 3,16! 7,13! 7,18! 12,16! 9,22! 0,20'), COAL)
      .stamp(-2, 15, '.CC. Cwcc ccct .tt.')
      .pair(13, 38, '.y. .y. yYy YwO yOo .o.');
  },
  face: (figure) =>
    figure
      .pair(
        2,
        27,
        '.....vvv... ...vv...vv. .vv..ppp... ...ppPPPp.k ..kkkkkkkkk .kwwokwwkk. ..ewooek... ...----....',
      )
      .stamp(-1, 36, '..- ..- v-v')
      .stamp(
        -6,
        40,
        '...........m m..mmm.mmmm. .mmrRrmrrrm. ..mdwwwwdm.. ..mrrrrrrm.. ...mrRRrm... ....mmmm....',
      )
      .stamp(7, 38, 'k'),
  wince: (figure) =>
    figure
      .pair(
        2,
        27,
        '.vv........ ...vvv..... ......vvv.. ....pppkk.k ..ppkkkkkk. .kkkk...... ...kkkkk... ......k.k..',
      )
      .stamp(-1, 36, '..- ..- v-v')
      .stamp(
        -5,
        39,
        '..mmmmmm.. .mrRrrrrm. mrdwwwwdrm mrddddddrm mrddddddrm mrddPPddrm .mrdPPdrm. ..mrRRrm.. ...mmmm...',
      )
      .stamp(7, 38, 'k'),
};
