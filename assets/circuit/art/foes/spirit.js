// The minions, brutes and elite of the spirit world.
import {
  blob,
  both,
  box,
  dots,
  edge,
  facet,
  oval,
  points,
  strokes,
  tube,
  tufted,
  union,
  vase,
  without,
  zigzags,
} from './forms.js';
import {
  CORAL,
  GHOSTLIGHT,
  GOLD,
  ICE,
  LAVA,
  material,
  PINK,
  RED,
  SILVER,
  STONE,
  WHITE,
  WOOD,
} from './materials.js';

/** @typedef {import('./figure.js').Foe} Foe */

const FUR = material('ink0 ink0 ink1 ink2 slate0');
const BRONZE = material('skin0 skin2 gold0 gold1 gold2 gold4');
const PLATE = material('ink1 blue2 slate2 blue5 slate4 slate5');
const SHROUD = material('ink0 green0 cyan0 cyan1 cyan2');

/** @type {Foe} */
export const wisp = {
  body(figure) {
    figure
      .glow(
        blob('0,39 -11,35 -14,26 -12,18 -13,12! -8,15! -5,8 5,1! 4,7 8,13! 13,9! 12,16 14,26 11,35'),
        GHOSTLIGHT,
      )
      .glow(blob('-19,20! -17,26 -19,29 -22,26'), GHOSTLIGHT)
      .glow(blob('20,13! 22,19 19,22 17,19'), GHOSTLIGHT)
      .solid(vase('0,41 3,41! 3,43 8,47! 0,47'), GOLD, { bands: '2432110' })
      .solid(vase('0,36 9,35 14,33! 13,37 7,41 0,42'), GOLD, { bands: '23443222110' })
      .solid(without(oval(16, 39, 4), oval(16, 39, 2)), GOLD)
      .pair(3, 38, '#...#');
  },
  face: (figure) =>
    figure
      .pair(3, 20, 'tt.... ..ttt.')
      .stamp(
        -9,
        23,
        `.bbb........bbb..
         bwwbb......bwwbb.
         bwbbb......bwbbb.
         bbbbb......bbbbb.
         bbtcb......bbtcb.
         .bbb........bbb..`,
      )
      .pair(7, 29, 'P.P.P .P.P.')
      .stamp(-2, 30, '.bb. b..b'),
  wince: (figure) =>
    figure
      .pair(
        3,
        23,
        `....bb
         ..bbb.
         bbb...
         ..bbb.
         ....bb`,
      )
      .pair(7, 29, 'P.P.P .P.P.')
      .stamp(-2, 28, '.bb. bbbb bPPb .bb.'),
};

/** @type {Foe} */
export const paperCrane = {
  body(figure) {
    figure
      .solid(facet('3,38 19,43 9,30'), RED, { bands: '221' })
      .plane(facet('-3,40 -16,32 -23,7 -5,25'), WHITE, 3)
      .plane(facet('-3,40 -16,32 -23,7 -11,28'), WHITE, 2)
      .plane(facet('3,40 16,32 23,7 5,25'), WHITE, 2)
      .plane(facet('3,40 16,32 23,7 11,28'), WHITE, 1)
      .plane(both(facet('23,7 20.5,17 17,13')), RED, 2)
      .paint(both(zigzags('15,16 19,20')), 'gold2')
      .solid(facet('0,27 11,36 0,47 -11,36'), WHITE, { bands: '31' })
      .shade(facet('-11,36 0,40 11,36 0,47'))
      .solid(facet('-3,17 3,17 4,32 0,39 -4,32'), WHITE, { bands: '31' })
      .solid(facet('0,2 10,8 9,16 0,22 -9,16 -10,8'), WHITE, { bands: '32' })
      .plane(facet('0,1 6,5.5 0,9 -6,5.5'), RED, 3)
      .plane(facet('0,1 6,5.5 0,9'), RED, 2)
      .solid(facet('0,14 3.5,17 0,29 -3.5,17'), GOLD, { bands: '31' });
  },
  face: (figure) =>
    figure.pair(
      1,
      8,
      `.......kk
       ....kkkk.
       .kkkkyk..
       kk.kkyk..
       ....kk...`,
    ),
  wince: (figure) =>
    figure
      .pair(
        2,
        9,
        `....kk
         ..kk..
         kk....
         ..kkk.
         .....k`,
      )
      .paint(facet('-3,18 3,18 0,24'), 'red0'),
};

/** @type {Foe} */
export const graveCat = {
  body(figure) {
    const tails = ['5,30,2 12,27,2 16,22,2 18,15,1.6', '5,31,2 14,33,2 20,32,2 21,27,1.6'].map(tube);
    const trunk = vase('0,17 6,20 9,28 8,33 0,33');
    const head = vase('0,6 4,6! 12,1! 12,9 12,14 14,17! 8,21 0,22');
    const cat = union(...tails, trunk, head);
    figure
      .solid(vase('0,31 9,32 12,37 12,45! 0,45'), SILVER, { round: 0.4 })
      .solid(box(-15, 45, 30, 2), STONE)
      .stamp(
        -7,
        37,
        `..ii.i.i.i...i
         .iii.i.i.i..ii
         iw.iiiiiiiiii.
         .iii.i.i.i..ii
         ..ii.i.i.i...i`,
      )
      .paint(zigzags('9,35 8,38 10,40'), 'slate0')
      .stamp(
        -15,
        42,
        `...g....
         .g.gg...
         .ggtg.g.
         ggtttgg.`,
      );
    for (const part of [...tails, trunk, head]) figure.solid(part, FUR);
    figure
      .paint(union(edge(cat, 1, 0), edge(cat, 0, 1)), 'blue4')
      .paint(union(edge(cat, -1, 0), edge(cat, 0, -1)), 'cyan3')
      .glow(union(blob('20,4! 22,11 18,16 15,12'), blob('22,19! 23,26 21,29 18,26')), GHOSTLIGHT)
      .pair(
        1,
        28,
        `...s
         ...s
         ...s
         k..s
         ewws
         ewwe
         .ee.`,
      )
      .pair(6, 4, '...p ..pp .pPp pPp.')
      .pair(
        0,
        22,
        `...rrr
         rrrm..
         Yy....
         yy....
         a.....`,
      );
  },
  face: (figure) =>
    figure
      .pair(
        2,
        10,
        `.....GG
         ..GkGGG
         GGGkGGg
         .ggkgg.`,
      )
      .stamp(
        -5,
        15,
        `....PP....e
         e...ee...e.
         .eee..eee..
         ..w....w...`,
      ),
  wince: (figure) =>
    figure.pair(2, 10, '....GG ..GG.. GG.... ..GGGG').stamp(
      -3,
      15,
      `..PP..
       ......
       .eeee.
       ewkkwe
       ekppke
       .eeee.`,
    ),
};

/** @type {Foe} */
export const bellWarden = {
  body(figure) {
    const bell = vase('0,9 11,10 17,16 19,28 22,37 28,43! 28,47! 16,43 0,42');
    figure
      .solid(without(oval(0, 7, 7, 6), oval(0, 7, 3, 2.6)), BRONZE)
      .solid(oval(0, 48, 27, 10), material('gold1 ink0 ink0 ink0 ink0'))
      .solid(tube('0,56,1.5 0,58,1.5'), BRONZE)
      .solid(oval(0, 60, 4.5, 3.2), BRONZE)
      .solid(bell, BRONZE, { bands: '1233443332222211100121' })
      .shade(strokes('-16,17 0,15 15,17', '-22,39 0,36 21,39'), 2)
      .lighten(strokes('-16,18 0,16 15,18'))
      .solid(tube('-27,45.5,2.2 -16,42,2.2 0,43,2.2 16,42,2.2 27,45.5,2.2'), GOLD)
      .paint(
        union(blob('8,18! 17,19! 18,29 16,24 14,27 12,21'), blob('-21,38! -19,31 -17,35 -13,37!')),
        'cyan1',
      )
      .paint(dots('14,20 15,20 -19,35'), 'cyan2')
      .paint(zigzags('13,39 11,35 13,32 11,29'), 'skin0')
      .solid(tufted(0, 26, 7.5, 7.5, 8), GOLD)
      .stamp(-2, 23, '.kk. kkkk kkkk .kk. .kk. kkkk')
      .solid(tube('-13,12,1.8 0,11,1.8 13,12,1.8'), RED)
      .solid(tube('-13,12,1.6 -20,15,1.4 -23,22,1.2'), RED)
      .solid(facet('-24,22 -21,22 -21,31 -27,30'), CORAL);
    for (const [x, y] of points('-14,22 -11,21 -14,27 -11,26 9,26 13,30')) figure.stamp(x, y, '+. .#');
  },
  face: (figure) =>
    figure.pair(
      4,
      46,
      `........CCCC
       ....CCCwwwCC
       cCCCkkwwwCCc
       .cCCkkwwCCc.
       ..ccCCCCcc..
       ....cccc....`,
    ),
  wince: (figure) =>
    figure.pair(
      5,
      46,
      `.......CCC
       ....CCCC..
       .CCCC.....
       CCCCCC....
       ....ccccc.
       ........cc`,
    ),
};

/** @type {Foe} */
export const emptyArmour = {
  body(figure) {
    figure
      .solid(vase('0,29 17,30 21,46 24,58! 19,55! 16,60! 12,55! 0,56'), PINK, { bands: '2121000001011' })
      .solid(both(blob('4,52! 11,52! 11,58 17,63! 4,63!')), PLATE)
      .solid(both(oval(8, 54, 4.5, 2.8)), PLATE)
      .solid(both(facet('1,45 10,44 14,50 3,52')), PLATE)
      .solid(vase('0,27 12,27 14,35 9,45! 0,47!'), PLATE)
      .shade(facet('0,32 14,32 9,45 0,47'))
      .paint(zigzags('-1,33 -1,43'), 'slate5')
      .solid(tube('-9,45,1.2 0,46.5,1.2 9,45,1.2'), GOLD)
      .solid(oval(0, 28, 9, 3.6), GOLD)

      .solid(both(blob('14,34! 26,35! 25,41! 19,40 13,38!')), PLATE)
      .solid(both(facet('17,28 23,19 23,30')), ICE)
      .solid(both(blob('11,28 19,26 26,30 28,37! 19,36 12,35')), PLATE)
      .paint(both(strokes('13,34 19,35 26,36')), 'gold2')
      .paint(oval(0, 28, 7, 2.2), 'ink0')
      .paint(
        union(
          blob('-27,32! -21,27 -14,27! -16,30! -19,29! -21,33! -23,31!'),
          blob('14,27! 21,27 26,31! 22,30! 20,32! 18,29!'),
        ),
        'slate5',
      )
      .stamp(
        -3,
        35,
        `..tt..
         .tCct.
         tCwcct
         .tcct.
         ..tt..`,
      )
      .solid(blob('-1,5 2,1.5 10,1 17,5 21,13! 15,9! 14,13! 9,7'), PINK)
      .solid(vase('0,3! 7,5 10,11 10,19! 0,22!'), PLATE, { bands: '2343322110' })
      .paint(box(-1, 4, 2, 6), 'gold3')
      .pair(2, 17, 'i.i.i i.i..')
      .paint(dots('-3,25 -2,26 2,24 3,26 -16,18 -20,13'), 'cyan3');
  },
  face: (figure) =>
    figure.pair(
      0,
      9,
      `......kkk
       ...kkkkkk
       kkkkkCwCk
       kkkcwwCkk
       kkkkcckk.
       kkkkkk...
       k........`,
    ),
  wince: (figure) =>
    figure.pair(
      0,
      9,
      `kkkk.....
       kkkkkkCCk
       kkkkCCkkk
       kkCCkkkkk
       kkkkCCCkk
       kkkkkkkkk
       k........`,
    ),
};

/** @type {Foe} */
export const ferryman = {
  body(figure) {
    figure
      .solid(tube('19,72,1.3 21,40,1.3 20,12,1.3 21,4,1.2 26,3,1'), WOOD)
      .paint(zigzags('26,5 26,9'), 'slate3')
      .glow(box(23, 12, 7, 9), LAVA)
      .solid(union(facet('26.5,8 31,12 22,12'), box(23, 21, 7, 2)), BRONZE)
      .solid(oval(0, 61, 24, 5), material('wood0 wood0 wood0 wood1 wood1'))
      .solid(vase('0,24 11,27 16,34 14,46 17,64! 0,66'), SHROUD, { rim: 'gold2' })
      .shade(strokes('-8,42 -9,52 -11,62', '-7,46 -8,60', '7,42 9,52 10,62', '8,44 10,56'))
      .solid(vase('0,24 11,26 17,33 18,42! 13,39! 11,45! 7,40! 3,44! 0,39!'), SHROUD, { rim: 'gold2' })
      .solid(blob('-14,3! -6,2 4,4 11,13 13,25 7,33 0,35! -7,33 -13,25 -12,14 -8,8'), SHROUD, {
        rim: 'gold3',
      })
      .paint(vase('0,11! 7,15 9,24 5,31 0,33'), 'ink0')
      .solid(oval(0, 37, 2.6), GOLD)
      .solid(vase('0,66 12,64 26,58! 23,68 14,76 0,79'), WOOD, { round: 0.6 })
      .shade(both(strokes('1,71 12,69 23,64', '1,75 10,74 19,70')), 2)
      .paint(both(strokes('1,66 12,64 24,59')), 'wood4')
      .solid(tube('0,77,1.8 0,62,2.2 0,56,2 3,53,1.8 5,56,1.2'), WOOD)
      .plane(both(blob('0,78 10,77 18,75 24,73 23,76! 31,79! 0,80')), GHOSTLIGHT, 1)
      .paint(both(strokes('4,77 12,76 22,73')), 'cyan3');
  },
  face: (figure) =>
    figure
      .pair(
        1,
        17,
        `.....CC
         ..CCwwC
         cCwwwCc
         .cCCCc.`,
      )
      .stamp(
        -7,
        23,
        `.............c
         c...........cc
         .cC........CC.
         .tCCkCCkCCkCt.
         ..tCkCCkCCkt..
         ....ktckct....`,
      ),
  wince: (figure) =>
    figure
      .pair(
        2,
        17,
        `....CC
         ..CCC.
         CCC...
         .cccc.
         ....cc`,
      )
      .stamp(
        -5,
        25,
        `..cCkCCc..
         .CCCkCCkC.
         CkkkkkkkkC
         cCkCCkCCkc`,
      ),
};
