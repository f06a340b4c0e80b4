// The minions, brutes and elite of the lava world.
import {
  blob,
  both,
  box,
  discs,
  dots,
  edge,
  facet,
  oval,
  strokes,
  tube,
  tufted,
  union,
  vase,
  within,
  without,
  zigzags,
} from './forms.js';
import {
  COAL,
  CORAL,
  CREAM,
  FIRE,
  GOLD,
  IRON,
  LAVA,
  LEATHER,
  material,
  RED,
  SILVER,
  STONE,
  WHITE,
  WOOD,
} from './materials.js';

/** @typedef {import('./figure.js').Foe} Foe */

const ASH = material('ink1 slate1 slate2 slate3 slate4');
const SLAG = material('skin0 wood1 wood2 wood3 wood4');
const TOADSKIN = material('skin0 red1 orange0 orange1 orange2');
const GLAZE = material('ink1 cyan0 cyan1 cyan2 cyan3 slate5');

/** @type {Foe} */
export const cinderImp = {
  body(figure) {
    const coal = facet('-9,19 8,18 14,23 16,32 12,40 5,43 -7,43 -14,39 -16,30 -14,23');
    figure
      .solid(tube('11,40,1.5 18,40,1.2 20,35,1'), IRON)
      .glow(blob('20,27! 23,33 20,36 17.5,33'), LAVA)
      .glow(blob('-12,25 -15,17 -13,9! -9,14! -7,7 2,1! 1,6 5,10! 11,4! 11,10 14,16 12,25'), FIRE)
      .solid(both(blob('4,41 9,41 10,44 13,47! 4,47!')), IRON)
      .solid(both(blob('11,23! 16,21 19,15! 20,22 15,28!')), CORAL)
      .solid(coal, COAL, { round: 0.4, rim: 'orange0' })
      .paint(facet('-9,19 -1,19 -5,24 -13,26 -16,30 -14,23'), 'slate1')
      .paint(zigzags('-15,27 -14,23 -9,19 -6,19'), 'slate3')
      .paint(within(coal, facet('9,19 17,22 17,44 -8,44 -10,41 6,40 12,32')), 'ink2')
      .paint(edge(coal, 1, 0), 'orange0')
      .paint(zigzags('2,19 1,21 3,23', '8,19 7,21'), 'orange1')
      .paint(dots('-18,9 -10,4 16,7 -19,8'), 'orange2');
  },
  face: (figure) =>
    figure
      .pair(2, 24, '......kkk ....kkYYk ..kkYYYyk kkYkkYyyk kyykkyyOk .kOOOOOk. ..kkkkk..')
      .stamp(
        -12,
        31,
        `......................kk kk..................kkok kokkk............kkkwwk. .kwwwkkkkkkkkkkkkwwwowk. .kwwowwwowwwwowwwowoook. ..kooowoOOwwOOOwOOoowk.. ...kwoOOyyyyyyyyOwowk... ....kkwwOwwyywwOwwkk.... ......kkkkkkkkkkkk......`,
      ),
  wince: (figure) =>
    figure
      .pair(3, 24, '.....yy ...yyy. .yyy... yyO.... .OOOO.. ...OOOO')
      .stamp(
        -8,
        33,
        '...kkkkkkkkkk... .kkwwowwwwowwkk. kwwowwowwowwowwk koooooooooooooOk kwowwkkkkkkwwowk .kkkk......kkkk.',
      ),
};

/** @type {Foe} */
export const sootMoth = {
  body(figure) {
    const upper = both(blob('3,22 11,12 23,7! 23,17 20,27 5,31'));
    const lower = both(blob('3,29 16,28 20,35 16,41 16,47! 11,42 5,38'));
    figure
      .solid(lower, STONE, { round: 0.4 })
      .paint(within(lower, both(edge(blob('0,26 16,26 20,35 16,41 16,47! 11,42 0,34'), 1, 2))), 'orange1')
      .solid(upper, ASH, { round: 0.4 })
      .shade(without(upper, oval(0, 23, 21, 15)), 2)
      .shade(both(strokes('7,20 12,14 18,11', '8,27 17,27')))
      .pair(12, 16, '..ddd.. .drrrd. droOord drOYOrd drOyOrd droOord .drrrd. ..ddd..')
      .pair(12, 33, '.dd. dOod dord .dd.')
      .solid(vase('0,30 5,33 5,40 0,46!'), WOOD)
      .paint(strokes('-4,38 -1,39 3,38', '-3,41 0,42 2,41'), 'orange1')
      .solid(both(blob('2,15! 3,7 11,1! 10,7 6,11')), CREAM)
      .paint(both(strokes('2,14 5,7 9,3')), 'skin4')
      .solid(tufted(0, 30, 11, 7, 12), CREAM)
      .shade(zigzags('-5,32 -5,34', '0,33 0,35', '4,32 5,34'))
      .solid(tufted(0, 21, 11, 10, 14, 0.82), WHITE, { round: 0.7 });
  },
  face: (figure) =>
    figure
      .pair(1, 18, '....kkk kkkkkkk kdYdddk kddddrk .kdrok. ..kkk..')
      .stamp(-2, 25, '.iii. i...i')
      .stamp(-1, 26, 'w'),
  wince: (figure) =>
    figure.pair(2, 18, '....kk ..kkk. kkk... .kkkk. ....kk').stamp(-2, 24, '.kk. kddk krrk .kk.'),
};

/** @type {Foe} */
export const slagPup = {
  body(figure) {
    figure
      .solid(tube('10,42,2.5 17,39,2.5 19,33,2'), SLAG)
      .glow(blob('20,24! 23,31 19,35 16,31'), LAVA)
      .solid(both(facet('6,35 12,35 15,40 14,43 17,45 17,47 6,47')), SLAG)
      .solid(facet('-8,27 8,27 10,38 8,45 -8,45 -10,38'), SLAG)
      .solid(both(facet('2,37 8,35 7,42 9,44 9,47 1,47')), SLAG, { round: 0.6 })
      .paint(both(zigzags('3,45 3,46', '6,45 6,46')), 'wood0')
      .paint(zigzags('-12,37 -11,39 -13,41', '11,37 12,40 11,42', '-5,37 -4,39 -5,41'), 'orange2')
      .solid(tube('-9,30,2 0,33,2 9,30,2'), RED)
      .pair(6, 32, 'we e.')
      .solid(facet('-14,14 -16,6 -14,1 -8,4 -3,10'), SLAG, { round: 0.5 })
      .glow(facet('-13,12 -13.5,5 -7,10'), LAVA)
      .solid(facet('-7,8 6,7 12,11 14,20 12,26 6,30 -6,30 -13,26 -15,20 -13,12'), SLAG, { round: 0.7 })
      .solid(facet('7,7 15,6 20,12 20,21 16,22 12,15'), IRON, { round: 0.5 })
      .paint(
        zigzags(
          '1,8 -1,11 1,13 0,16',
          '-1,11 -4,11',
          '-14,22 -11,23 -10,26',
          '12,22 10,24',
          '15,9 16,13 18,15',
        ),
        'orange1',
      )
      .paint(zigzags('0,9 -1,11 1,13'), 'gold3')
      .solid(oval(0, 25, 7.5, 5), CREAM, { isJoined: true, round: 0.6 })
      .stamp(-3, 20, '.kkkk. ksikkk .kkkk. ..kk..');
  },
  face: (figure) =>
    figure
      .pair(3, 14, '....###. ..###... ##kkkk.. .kYYYyk. .kYkkyk. .kykkOk. ..kkkk..')
      .stamp(
        -7,
        23,
        '#............# .#....##....#. ..####dd####.. ...#wdddddw#.. ....#doOOod#.. .....doyyod... .....dOyYOd... .....doyyod... ......dOOd.... .......dd.....',
      ),
  wince: (figure) =>
    figure
      .pair(3, 15, '.....kk ...kkk. .kkk... kkkkk.. ....kkk')
      .stamp(-5, 24, '....##.... ..######.. .#wddddw#. #ddoOOodd# .########.'),
};

/** @type {Foe} */
export const anvilHead = {
  body(figure) {
    const anvil = blob(
      '-30,5! -14,4! -14,2! 25,2! 25,9! 18,11 13,16 13,22 18,26! 18,30! -18,30! -18,26! -13,22 -13,17 -22,12',
    );
    figure
      .solid(both(blob('4,52! 15,52! 15,58 20,60 20,63! 4,63!')), IRON)
      .solid(vase('0,25 14,26 23,30 25,37 20,44 17,55! 0,56'), RED)
      .shade(both(strokes('21,34 17,41', '22,39 18,44')))
      .solid(both(facet('8,28 12,28 11,37 7,37')), LEATHER)
      .solid(vase('0,35 11,35! 12,42 16,47 16,58! 0,59'), LEATHER, { round: 0.6 })
      .lighten(strokes('-10,37 -11,44'))
      .shade(strokes('-9,51 -10,57', '12,51 13,57', '-3,53 -3,58'))
      .solid(tube('-17,46,1.6 0,48,1.6 17,46,1.6'), COAL)
      .stamp(-3, 45, 'Yyyyya y.kk.a y.yk.a y....a aaaaaa')
      .pair(8, 36, 'Yy ya')
      .stamp(-3, 37, '...o.. ..oo.. .oOoo. .oyOo. ..oo..')
      .solid(box(6, 50, 2, 11), WOOD)
      .solid(box(3, 51, 9, 4), SILVER)
      .solid(anvil, STONE, { round: 0.45, rim: 'orange1' })
      .paint(within(anvil, union(box(-14, 2, 39, 3), box(-30, 4, 16, 3))), 'slate4')
      .paint(zigzags('-13,5 22,5', '-13,2 -4,2'), 'slate5')
      .shade(zigzags('-13,6 24,6', '-14,7 -14,11', '19,7 18,9'))
      .paint(box(17, 3, 3, 1), 'slate0')
      .shade(within(anvil, box(-18, 28, 36, 2)));
  },
  face: (figure) =>
    figure
      .pair(
        1,
        8,
        '.......kkkk ....kkkkkkk kkkkkkkkk.. kkkkYYYyk.. -.kyYkkOk.. -..kOkkok.. ....kkkk... ....----...',
      )
      .stamp(-2, 14, '.+.- .+.- ++.- ----')
      .stamp(
        -10,
        19,
        '..w..............w.. .kwk.kkkkkkkkkk.kwk. .kwekoOyyyyyyOokwek. kkwekkkkkkkkkkkkwekk k..++++++++++++++..k ......--------......',
      ),
  wince: (figure) =>
    figure
      .pair(2, 8, '.kkk..... ...kkkkk. ......... .....kkk. ..kkkk... kkkkkkkk. ....----.')
      .stamp(-2, 14, '.+.- .+.- ++.- ----')
      .stamp(
        -10,
        19,
        '...kkkkkkkkkkkkkk... ..kwwewwewwewwewwk.. .kwwwewwewwewwewwwk. .koOyyyyyyyyyyyyOok. kwwewwewwewwewwewwek kkkkkkkkkkkkkkkkkkkk',
      ),
};

/** @type {Foe} */
export const magmaToad = {
  body(figure) {
    figure
      .solid(union(...discs('1,6,3.5 5,4,3 -1,10,2.5')), STONE)
      .solid(union(facet('-9,24 -4,14 3,14 9,24'), both(facet('17,32 21,21 25,22 27,40'))), IRON, {
        round: 0.6,
      })
      .paint(
        union(
          box(-4, 14, 7, 1),
          zigzags('-2,15 -2,18', '1,15 2,20'),
          both(zigzags('21,22 24,22', '23,23 23,27')),
        ),
        'orange2',
      )
      .solid(both(blob('18,44 26,39 31,46 29,56 31,63! 18,63!')), TOADSKIN)
      .solid(union(vase('0,22 16,24 25,33 26,44 21,57 0,61'), both(oval(13, 24, 8))), TOADSKIN)
      .glow(oval(0, 50, 17, 11), FIRE)
      .paint(union(strokes('-12,52 0,55 11,52', '-8,57 0,58 7,57')), 'orange1')
      .solid(both(blob('17,47 23,47 22,56 26,62! 22,61! 20,63! 17,61! 12,63! 16,56')), TOADSKIN)
      .shade(
        union(...discs('-21,33,1.6 -17,35,1.1 20,33,1.6 -27,46,1.6 27,46,1.6 -2,26,1.2 3,28,1.2 -28,51,1.1')),
      )
      .pair(2, 32, '## .-');
  },
  face: (figure) =>
    figure
      .pair(
        7,
        20,
        '........#### ....#######. .####YYYYy#. ##YYYYYYyy#. #yykkkkkkyO# #yykkkkkkyO# .#OyyyyyOO#. ..#OOOOOo#.. ...######...',
      )
      .paint(strokes('-23,43 -18,38 0,36 17,38 22,43', '-18,39 0,37 17,39'), 'skin0')
      .paint(strokes('-17,40 0,38 16,40'), 'orange2')
      .stamp(9, 38, 'YY yy yO yO .y .. .y'),
  wince: (figure) =>
    figure
      .pair(7, 21, '........### .....#####. ..#####.... #####...... .########.. ......#####')
      .paint(blob('-20,42! -13,36 0,34 13,36 20,42! 0,41'), 'skin0')
      .glow(oval(0, 39.5, 9, 2.5), CORAL),
};

/** @type {Foe} */
export const glassblower = {
  body(figure) {
    const coat = vase('0,29 8,30 15,33! 11,42 8,52 12,63 19,75! 10,73 3,75! 0,58!');
    figure
      .solid(both(blob('1,56! 6,56! 6,74 13,77 13,79! 2,79!')), IRON)
      .solid(both(facet('4,33 6,24 16,18 13,31')), GLAZE)
      .solid(coat, GLAZE, { bands: '2334322222111012' })
      .lighten(within(coat, union(facet('-14,68 -2,55 -2,58 -16,73'), facet('3,66 11,58 11,60 3,68'))), 2)
      .solid(facet('-6,30 6,30 0,48'), RED)
      .solid(both(facet('6,30 11,33 8,37 9,39 1,49')), GOLD, { round: 0.4 })
      .solid(box(-8, 50, 16, 3), LEATHER)
      .stamp(-2, 49, 'Yyya ykka ykka ykka aaaa')
      .paint(within(edge(coat, 0, 2), box(-20, 71, 40, 6)), 'gold3')
      .solid(blob('-9,17 -16,12! -11,10! -15,4! -8,5! -7,1! -2,4! 4,1! 5,5! 12,4! 9,9! 13,12! 9,17'), WHITE)
      .solid(vase('0,8 7,10 9,17 9,24 4,31 0,33'), CREAM)
      .solid(box(-10, 15, 20, 3), LEATHER)
      .solid(both(oval(5, 16, 5)), GOLD)
      .solid(tube('2,27.5,1.1 20,38,1.1'), GOLD)
      .glow(blob('19,37 24,37 30,42 31,50 24,56 17,51 16,43'), FIRE)
      .stamp(19, 41, '..ww .w.. w... w...')
      .paint(dots('24,58 24,59 24,63 29,34 27,30'), 'orange2')
      .stamp(-1, 21, '+- +- --')
      .stamp(-16, 37, '..w.. ..w.. wwwww ..w.. ..w..');
  },
  face: (figure) =>
    figure
      .pair(2, 13, '.ddddd ddddoO dOYkyO oOykyO oOyyOo .oooo.')
      .stamp(-7, 23, '.RR...... #........ .#....... ..#####.. ....---##'),
  wince: (figure) =>
    figure
      .pair(2, 13, '.oOOkk oOkkyO kkYYyO oOkkyO oOyykk .oooo.')
      .stamp(-6, 25, '.######. #wwewww# #ddddd#. .#####..'),
};
