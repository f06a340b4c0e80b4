// The boss of the lava world: a diva whose gown is a volcano, and whose hair is its eruption.
import {
  blob,
  both,
  discs,
  eachSide,
  edge,
  facet,
  moved,
  oval,
  points,
  strokes,
  tube,
  union,
  vase,
  within,
  zigzags,
} from './forms.js';
import { COAL, material, RED } from './materials.js';

/** @typedef {import('./figure.js').Figure} Figure */
/** @typedef {import('./figure.js').Foe} Foe */

const BASALT = material('ink0 ink1 ink2 slate0 slate1 slate2');
const SMOKE = material('ink1 slate0 slate1 slate2 slate3');
const SKIN = material('violet0 violet1 violet2 violet3 violet4');
const BLAZE = material('red1 orange0 orange1 orange2 gold3');
const BLAST = material('red0 red2 orange1 orange2 gold3');

/** @param {Figure} figure */
function eruption(figure) {
  const puffs = discs(
    '42,20,4.5 38,15,5.5 32,11,5 26,8,5.5 17,6,5 9,6,4.5 -42,22,4.5 -39,16,5 -33,11,5.5 -25,8,5 -16,6,5 -7,6,4.5',
  );
  const cloud = union(oval(0, 20, 41, 13), ...puffs);
  figure.plane(cloud, SMOKE, 1);
  for (const puff of puffs) figure.lighten(within(puff, moved(puff, -1, -2))).lighten(edge(puff, -1, -1));
  figure.paint(edge(cloud, 0, 3), 'rose0').paint(edge(cloud, 0, 1), 'red3');
  const plume = blob(
    '-12,46! -21,38 -30,37! -24,32! -33,29 -41,31! -36,24 -28,21! -33,17 -37,9! -29,12 -21,13! -22,8 -20,2! -16,7 -9,9! -6,4 2,0.5! 3,5 8,9! 13,5 22,3! 19,8 20,13! 28,10 36,11! 31,15 28,21! 36,21 42,27! 33,27 25,31! 29,34 31,40! 21,38 12,46!',
  );
  figure.glow(plume, BLAST);
  for (const jet of eachSide(tube('10,32,2.4 20,27,2.2 29,24.5,1.2 34,25,0.5'))) figure.plane(jet, BLAST, 2);
  figure
    .plane(both(tube('9,27,3 17,20,2.4 24,16,1.3 29,14,0.5')), BLAST, 3)
    .plane(both(tube('5,22,3 11,14,2 15,9,0.6')), BLAST, 3)
    .paint(
      union(
        both(tube('8,25,2 16,20,1.2 22,17,0.5')),
        both(tube('4,20,2 10,14,0.8')),
        tube('0,18,3 -1,10,1.8 0,5,0.5'),
      ),
      'gold4',
    )
    .paint(
      both(strokes('15,27 20,23 26,21', '13,18 16,15 19,13', '16,34 20,32 23,31', '5,13 7,9')),
      'orange0',
    );
  for (const [x, y] of points('-43,42 40,39 -35,54 43,52 -42,67 36,64')) {
    figure.stamp(
      x - 2,
      y - 3,
      `..r..
       ..o..
       .oOo.
       oOYOo
       oyYyo
       .oOo.`,
    );
  }
}

/** @param {Figure} figure */
function volcano(figure) {
  const cone = facet(
    '-18,62 -13,64 13,64 18,62 21,70 27,74 30,80 37,83 40,88 45,91 47,95 -47,95 -45,90 -40,87 -37,81 -30,78 -27,73 -21,69',
  );
  const ridges = union(
    facet('-20,69 -27,73 -30,78 -37,81 -40,87 -45,91 -38,89 -34,83 -27,80'),
    facet('-12,73 -18,84 -25,94 -17,89 -13,82'),
    facet('3,76 -1,85 0,93 4,85'),
    facet('16,75 19,84 26,92 22,82'),
  );
  const rivers = [
    '-15,66,3 -20,75,2 -25,83,2.2 -30,88,2 -35,94,3.6',
    '-6,69,3.6 -8,77,2.2 -6,83,2 -10,89,2.2 -10,94,4',
    '8,68,3.6 11,76,2.2 10,82,2 14,88,2.2 15,94,4',
    '15,66,3 22,75,1.8 28,83,1.8 34,89,2 37,94,3',
  ];
  const flows = within(cone, union(oval(0, 65, 19, 7), tube('1,69,2.4 1,75,1.8'), ...rivers.map(tube)));
  figure
    .solid(cone, BASALT, { bands: '333322222111', rim: 'orange0' })
    .shade(moved(ridges, 2, 1))
    .lighten(ridges)
    .paint(within(cone, union(moved(flows, 1, 1), moved(flows, -1, 0))), 'red1')
    .plane(flows, BLAST, 1)
    .paint(edge(flows, 1, 0), 'red2')
    .paint(oval(0, 65, 17, 5), 'orange2')
    .paint(oval(0, 65, 15, 3.6), 'gold4')
    .paint(moved(strokes(...rivers), -1, 0), 'gold3')
    .paint(zigzags('-19,88 -17,91 -19,94', '4,88 6,91 5,94', '24,88 26,90 25,93', '-41,91 -39,89'), 'red2');
}

/** @param {Figure} figure */
function bodice(figure) {
  const collar = both(facet('0,56 0,40 12,38 22,37 20,43 27,45 22,49 25,54 16,56'));
  figure
    .solid(collar, COAL, { round: 0.4 })
    .paint(both(zigzags('12,38 21,37 19,43 26,45 21,49 24,53', '10,50 19,43', '12,52 21,49')), 'gold2')
    .solid(vase('0,44 4,45 5,50 14,53 14,58 0,62'), SKIN, { round: 0.5 })
    .solid(vase('0,60! 4,57 9,57! 15,55! 12,61 7,66! 0,68!'), RED)
    .paint(both(strokes('0,60 4,57 8,57 14,55')), 'gold3')
    .pair(0, 52, '...yy. yyy... Cc.... ct....')
    .pair(0, 63, 'y. .. y.');
}

/** @type {Foe} */
export const madameCaldera = {
  body(figure) {
    eruption(figure);
    volcano(figure);
    bodice(figure);
    figure
      .solid(vase('0,19 9,21 13,28 13,37 9,45 0,50'), SKIN, { bands: '3332222222222211' })
      .solid(tube('3,19,2.6 10,22,3 14,29,2 13,36,0.6'), BLAZE)
      .solid(tube('3,19,3 -5,21,3.4 -12,25,2.6 -14,31,1.6 -13,36,0.6'), BLAZE)
      .solid(vase('0,9! 3,15! 7,11! 7,17! 12,15! 9,21! 0,19'), COAL)
      .stamp(-2, 14, '.CC. Cwcc ccct .tt.')
      .pair(13, 39, '.C. .c. CCc Cwc cct .t.')
      .stamp(-2, 35, '.+.. .+.- .+.- v..v .--.')
      .stamp(-9, 39, 'k');
  },
  face: (figure) =>
    figure
      .pair(
        2,
        26,
        `......kkk..
         ....kk...k.
         ..kk.yyy...
         .k.yyyyyy.k
         ..kkkkkkkkk
         .kkwrkrwkk.
         ..wwrrrwk..
         ...kkkk....`,
      )
      .stamp(
        -7,
        40,
        `.............d
         d..mmm..mmmdd.
         .dmrRRmmrrrd..
         ..dwwwwwwwdm..
         ..mdddddddrm..
         ...mrRRrrrm...
         ....mrrrrm....
         .....----.....`,
      ),
  wince: (figure) =>
    figure
      .pair(
        2,
        26,
        `kk.........
         ..kkk......
         .....kkk...
         ...yyyykk.k
         .yykkkkkkk.
         kkkk.......
         ..kkkkkk...
         .....k.k.k.`,
      )
      .stamp(
        -5,
        40,
        `..mmmmmm..
         .mrRRrrrm.
         mrdwwwwdrm
         mrddddddrm
         mrddddddrm
         mrddPPddrm
         .mrdPPdrm.
         ..mrRRrm..
         ...mmmm...`,
      ),
};
