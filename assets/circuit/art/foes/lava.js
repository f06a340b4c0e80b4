// The minions, brutes and elite of the lava world.
import {
  blob,
  both,
  box,
  discs,
  dots,
  edge,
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
const SLAG = material('ink0 wood0 wood1 wood2 wood3');
const TOADSKIN = material('ink0 green0 green1 green2 green3');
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
      .pair(
        2,
        23,
        `......kkk
         ....kkYYk
         ..kkYYYyk
         kkYkkYyyk
         kyykkyyOk
         .kOOOOOk.
         ..kkkkk..`,
      )
      .pair(
        0,
        30,
        `...........k
         .........kkk
         .......kkwwk
         kkkkkkkwwwk.
         wwkwwwkwwdk.
         wwdwwwdwddk.
         ddddwddddk..
         ooorrrdwdk..
         yyOoowkwk...
         OwwOwwkk....
         kkkkkk......`,
      ),
  wince: (figure) =>
    figure
      .pair(
        3,
        24,
        `.....yy
         ...yyy.
         .yyy...
         yyO....
         .OOOO..
         ...OOOO`,
      )
      .stamp(
        -8,
        33,
        `...kkkkkkkkkk...
         .kkwwkwwwwkwwkk.
         kwwdwddwwddwdwwk
         kdddrooOOoorrddk
         kwdwwkkkkkkwwdwk
         .kkkk......kkkk.`,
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
      .pair(
        12,
        16,
        `..ddd..
         .drrrd.
         droOord
         drOYOrd
         drOyOrd
         droOord
         .drrrd.
         ..ddd..`,
      )
      .pair(12, 33, '.dd. dOod dord .dd.')
      .solid(vase('0,30 5,33 5,41 0,48!'), WOOD)
      .paint(strokes('-4,38 -1,39 3,38', '-3,41 0,42 2,41'), 'orange1')
      .solid(both(blob('2,15! 3,7 11,1! 10,7 6,11')), CREAM)
      .paint(both(strokes('2,14 5,7 9,3')), 'skin4')
      .solid(tufted(0, 30, 11, 7, 12), CREAM)
      .shade(zigzags('-5,32 -5,34', '0,33 0,35', '4,32 5,34'))
      .solid(tufted(0, 21, 11, 10, 14, 0.82), WHITE, { round: 0.7 });
  },
  face: (figure) =>
    figure
      .pair(
        1,
        18,
        `....kkk
         kkkkkkk
         kdYdddk
         kddddrk
         .kdrok.
         ..kkk..`,
      )
      .stamp(-2, 25, '.iii. i...i')
      .stamp(-1, 26, 'w'),
  wince: (figure) =>
    figure
      .pair(
        2,
        18,
        `....kk
         ..kkk.
         kkk...
         .kkkk.
         ....kk`,
      )
      .stamp(-2, 24, '.kk. kddk krrk .kk.'),
};

/** @type {Foe} */
export const slagPup = {
  body(figure) {
    const cracks = zigzags(
      '1,8 -1,11 1,13 0,16',
      '-1,11 -4,10 -6,11',
      '-14,21 -11,23 -10,26',
      '13,21 10,23 10,25',
      '-13,36 -11,39 -13,42',
      '11,36 12,39 11,42',
      '-6,37 -4,39 -5,42',
      '5,37 4,40',
    );
    figure
      .solid(facet('10,44 12,38 16,37 17,31 22,26 22,38 17,43'), SLAG, { round: 0.5 })
      .paint(zigzags('20,29 19,33 20,36 17,39'), 'orange2')
      .solid(both(facet('6,35 12,34 16,39 14,43 17,45 17,47 6,47')), SLAG)
      .solid(facet('-8,27 8,27 10,38 8,45 -8,45 -10,38'), SLAG)
      .glow(oval(0, 39, 3, 5), LAVA)
      .solid(both(facet('2,38 8,35 7,42 9,44 9,47 1,47')), SLAG, { round: 0.6 })
      .pair(2, 45, 'O.O.O o.o.o')
      .solid(tube('-9,30,2 0,33,2 9,30,2'), RED)
      .pair(6, 32, 'we e.')
      .solid(facet('-14,14 -16,6 -14,1 -8,4 -3,10'), SLAG, { round: 0.5 })
      .glow(facet('-13,12 -13.5,5 -7,10'), LAVA)
      .solid(
        facet('-7,8 -2,6 1,8 6,6 12,11 13,17 16,21 12,26 6,30 -6,30 -13,26 -17,21 -14,17 -13,12'),
        SLAG,
        { round: 0.4, rim: 'orange0' },
      )
      .lighten(union(facet('-13,12 -7,8 -2,6 -2,13 -8,12 -14,17'), facet('-17,21 -13,18 -11,22')))
      .shade(facet('7,23 16,21 12,26 6,30'))
      .solid(facet('7,6 15,5 20,11 20,20 16,22 12,14'), SLAG, { bands: '3321', rim: 'orange0' })
      .paint(moved(cracks, 1, 0), 'red2')
      .paint(cracks, 'gold3')
      .solid(facet('-4,19 4,19 8,24 6,29 -6,29 -8,24'), WOOD, { isJoined: true, bands: '33332' })
      .stamp(-3, 20, '.kkkk. ksikkk .kkkk. ..kk..');
  },
  face: (figure) =>
    figure
      .stamp(
        -10,
        14,
        `.kkkk..........kkkk.
         kYYYYk........kYYYYk
         kYYwkk........kwkYYk
         kyYkkk........kkkYyk
         kOykkk........kkkyOk
         .kkkk..........kkkk.`,
      )
      .stamp(
        -7,
        23,
        `#............#
         .#....##....#.
         ..####dd####..
         ...#wdddddw#..
         ....#doOOod#..
         .....doyyod...
         .....dOyYOd...
         .....doyyod...
         ......dOOd....
         .......dd.....`,
      ),
  wince: (figure) =>
    figure
      .pair(
        3,
        15,
        `.....yy
         ...yyy.
         .yyy...
         yOOOO..
         ....OOO`,
      )
      .stamp(
        -5,
        24,
        `....##....
         ..######..
         .#wddddw#.
         #ddoOOodd#
         .########.`,
      ),
};

/** @type {Foe} */
export const anvilHead = {
  body(figure) {
    const anvil = blob(
      '-30,5! -14,4! -14,2! 25,2! 25,9! 18,11 13,16 13,22 18,26! 18,30! -18,30! -18,26! -13,22 -13,17 -22,12',
    );
    figure
      .solid(both(blob('4,52! 15,52! 15,58 20,60 20,63! 4,63!')), IRON)
      .solid(vase('0,25 14,26 21,31 19,40 20,48 16,55! 0,56'), RED)
      .shade(both(union(box(15, 30, 2, 24), box(12, 42, 9, 2))))
      .solid(both(blob('13,28! 21,28 25,31 26,36! 13,36!')), LEATHER)
      .paint(both(box(13, 35, 13, 1)), 'gold2')
      .solid(both(facet('8,28 12,28 11,37 7,37')), LEATHER)
      .solid(vase('0,35 11,35! 12,42 16,47 16,58! 0,59'), LEATHER, { round: 0.6 })
      .lighten(strokes('-10,37 -11,44'))
      .shade(strokes('-9,51 -10,57', '12,51 13,57', '-3,53 -3,58'))
      .solid(tube('-17,46,1.6 0,48,1.6 17,46,1.6'), COAL)
      .stamp(
        -3,
        45,
        `Yyyyya
         y.kk.a
         y.yk.a
         y....a
         aaaaaa`,
      )
      .pair(8, 36, 'Yy ya')
      .stamp(
        -3,
        37,
        `...o..
         ..oo..
         .oOoo.
         .oyOo.
         ..oo..`,
      )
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
        `.......kkkk
         ....kkkkkkk
         kkkkkkkkk..
         kkkkYYYyk..
         -.kyYkkOk..
         -..kOkkok..
         ....kkkk...
         ....----...`,
      )
      .stamp(-2, 14, '.+.- .+.- ++.- ----')
      .stamp(
        -10,
        19,
        `..w..............w..
         .kwk.kkkkkkkkkk.kwk.
         .kwekoOyyyyyyOokwek.
         kkwekkkkkkkkkkkkwekk
         k..++++++++++++++..k
         ......--------......`,
      ),
  wince: (figure) =>
    figure
      .pair(
        2,
        8,
        `.kkk.....
         ...kkkkk.
         .........
         .....kkk.
         ..kkkk...
         kkkkkkkk.
         ....----.`,
      )
      .stamp(-2, 14, '.+.- .+.- ++.- ----')
      .stamp(
        -10,
        19,
        `...kkkkkkkkkkkkkk...
         ..kwwewwewwewwewwk..
         .kwwwewwewwewwewwwk.
         .koOyyyyyyyyyyyyOok.
         kwwewwewwewwewwewwek
         kkkkkkkkkkkkkkkkkkkk`,
      ),
};

/** @type {Foe} */
export const magmaToad = {
  body(figure) {
    const hide = union(vase('0,22 16,24 25,33 26,44 21,57 0,61'), both(oval(13, 24, 8)));
    figure
      .solid(union(...discs('-1,12,2.5 2,8,3.5 7,5,4 12,6,3')), ASH)
      .solid(facet('-10,25 -4,15 4,15 10,25'), IRON, { bands: '3321' })
      .stamp(
        -4,
        15,
        `oyYYYYyo
         oOyooyOo
         .oO..oo.
         .oo..r..
         .or.....
         .r......`,
      )
      .solid(both(blob('18,44 26,39 31,46 29,56 31,63! 18,63!')), TOADSKIN, { rim: 'orange0' })
      .solid(hide, TOADSKIN, { rim: 'orange0' })
      .glow(oval(0, 50, 18, 11.5), FIRE)
      .paint(strokes('-13,51 0,54 12,51', '-9,56 0,58 8,56'), 'orange1')
      .solid(both(blob('18,48 24,47 23,56 27,63! 22,61! 20,63! 17,61! 12,63! 17,56')), TOADSKIN)
      .paint(both(strokes('17,49 17,55 13,61')), 'orange1')
      .pair(2, 31, '## .-');
    for (const [x, y] of points('19,32 14,33 26,44 4,26')) figure.pair(x, y, '.o. oyr .r.');
  },
  face: (figure) =>
    figure
      .pair(
        7,
        20,
        `........####
         ....#######.
         .####YYYYy#.
         ##YYYYYYyy#.
         #yykkkkkkyO#
         #yykkkkkkyO#
         .#OyyyyyOO#.
         ..#OOOOOo#..
         ...######...`,
      )
      .paint(strokes('-23,43 -18,38 0,36 17,38 22,43', '-18,39 0,37 17,39'), 'skin0')
      .paint(strokes('-21,44 -17,40 0,38 16,40 20,44'), 'green3')
      .paint(strokes('-21,45 -17,41 0,39 16,41 20,45'), 'green1')
      .stamp(9, 38, 'YY yy yO yO .y .. .y'),
  wince: (figure) =>
    figure
      .pair(
        7,
        21,
        `........###
         .....#####.
         ..#####....
         #####......
         .########..
         ......#####`,
      )
      .paint(blob('-20,42! -13,36 0,34 13,36 20,42! 0,41'), 'skin0')
      .glow(oval(0, 39.5, 9, 2.5), CORAL),
};

/** @type {Foe} */
export const glassblower = {
  body(figure) {
    const coat = vase('0,30 8,31 16,33! 12,42 9,52 12,63 18,75! 9,74 0,75');
    figure
      .solid(both(blob('2,70! 7,70! 8,75 15,76! 13,79! 2,79!')), LEATHER)
      .solid(both(facet('4,34 6,25 17,20 13,32')), GLAZE)
      .solid(coat, GLAZE, { bands: '2334322222111012' })
      .lighten(within(coat, union(facet('-14,66 -2,55 -2,58 -16,71'), facet('3,66 11,58 11,60 3,68'))), 2)
      .paint(within(edge(coat, 0, 2), box(-20, 71, 40, 6)), 'gold3')
      .solid(facet('-1,53 1,53 5,75 -3,75'), COAL, { bands: '21' })
      .paint(zigzags('-2,54 -4,73', '1,54 5,73'), 'gold2')
      .solid(facet('-6,31 6,31 0,48'), RED)
      .solid(both(facet('6,32 11,34 8,38 9,40 1,49')), WHITE, { round: 0.4 })
      .solid(box(-9, 50, 18, 3), LEATHER)
      .stamp(-2, 49, 'Yyya ykka ykka ykka aaaa')
      .solid(blob('-9,18 -18,14! -12,11! -17,4! -9,5! -8,1! -2,4! 4,1! 6,5! 15,3! 11,9! 17,12! 9,18'), WHITE)
      .solid(vase('0,7 7,9 10,17 10,25 5,32 0,35'), material('skin1 skin4 skin5 skin6 skin7'), { round: 0.6 })
      .solid(box(-12, 15, 24, 3), COAL)
      .solid(facet('2,28 20,37 20,39 2,30'), GOLD, { bands: '3' })
      .glow(blob('19,37 24,37 30,42 31,50 24,56 17,51 16,43'), FIRE)
      .stamp(19, 41, '..ww .w.. w... w...')
      .paint(dots('24,58 24,59 24,63 29,34 27,30'), 'orange2')
      .stamp(-2, 20, '.+-. .+-. ++-- #--#')
      .stamp(-18, 34, '..w.. ..w.. wwwww ..w.. ..w..')
      .pair(
        0,
        11,
        `...#####...
         ..#YYyyy#..
         .#Y#####a#.
         #Y#ttttt#a#
         yy#ttttt#a#
         #y#ttttt#a#
         #y#ttttt#a#
         #y#ttttt#a#
         .#a#####a#.
         ..#aaaaa#..
         ...#####...`,
      );
  },
  face: (figure) =>
    figure.pair(3, 14, 'ttkkk kkkww wkkww wkkwC CCCCc').stamp(
      -8,
      24,
      `##.......
       .#.......
       .#w#.....
       ..#www###
       ...#wwww#
       ....#####`,
    ),
  wince: (figure) =>
    figure.pair(3, 14, 'CCCkk CkkCC kkCCC CkkCC cccck').stamp(
      -6,
      26,
      `.######.
       #wwewww#
       #dddddd#
       #wwewww#
       .######.`,
    ),
};
