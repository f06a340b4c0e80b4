// The minions, brutes and elite of the water world.
import {
  blob,
  both,
  box,
  facet,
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
import {
  CORAL,
  CREAM,
  GOLD,
  GREEN,
  ICE,
  IRON,
  material,
  PINK,
  RED,
  SILVER,
  TEAL,
  VIOLET,
  WHITE,
} from './materials.js';

/** @typedef {import('./figure.js').Figure} Figure */
/** @typedef {import('./figure.js').Foe} Foe */

const PUFFER = material('skin1 gold1 gold2 gold3 gold4');
const KELP = material('green0 green1 green2 green3 green4');

/** @type {Foe} */
export const pufferPunk = {
  body(figure) {
    const ball = oval(0, 29, 16, 14.5);
    figure
      .solid(tufted(0, 29, 22, 19.5, 14, 0.7), WHITE, { round: 0.4 })
      .solid(both(facet('13,33 23,29 20,34 23,37 19,37 20,42')), PUFFER, { bands: '3' })
      .shade(both(zigzags('16,33 20,31', '16,35 19,39', '16,34 20,35')), 2)
      .solid(ball, PUFFER)
      .solid(within(ball, oval(0, 43, 18, 11)), material('skin1 skin6 skin7 skin8 skin9'), {
        isJoined: true,
        round: 0.5,
      })
      .solid(facet('-3,18 -9,6 -4,9 -4,1 0,6 3,0.5 4,8 9,4 3,18 0,20'), PINK, { round: 0.6 })
      .shade(zigzags('-3,10 -1,17', '3,9 1,16'))
      .pair(11, 30, '..w #we .##')
      .pair(7, 38, '#w. #ew .##');
  },
  face: (figure) =>
    figure
      .pair(
        2,
        21,
        `.......kkk
         ....kkkkk.
         .kkkkwwwk.
         kkwwwwwwk.
         .kwkkwwwk.
         .kwkkwwek.
         ..keeeek..
         ...kkkk...`,
      )
      .stamp(
        -7,
        30,
        `.........###..
         .......##www#.
         .######wwkww#.
         #wwkwwkwwkdd#.
         #ddddddPPPd#..
         .######PpP#...
         ......#PwP#...
         ......#PPP#...
         .......###....`,
      ),
  wince: (figure) =>
    figure
      .pair(
        3,
        22,
        `......kk
         ...kkkk.
         kkkkk...
         .kkkkk..
         .....kkk`,
      )
      .stamp(
        -4,
        30,
        `..####..
         .#wwww#.
         #dddddd#
         #dddddd#
         #ddPPdd#
         .######.`,
      ),
};

/** @type {Foe} */
export const sparkEel = {
  body(figure) {
    const spine = '0,13,6 -9,21,5 -6,29,4.6 7,32,4.4 11,39,4 3,43.5,3.2 -8,43,2.3 -16,38,1';
    figure
      .solid(facet('-8,12 -17,12 -14,17 -20,20 -15,24 -18,30 -10,30'), PUFFER)
      .solid(facet('4,29 11,24 12,29 19,29 16,34 21,39 15,41 16,46 8,44'), PUFFER)
      .solid(facet('-12,41 -21,41 -18,37 -20,31 -12,36'), PUFFER)
      .solid(tube(spine), TEAL)
      .paint(
        zigzags('-12,22 -9,23 -7,22', '-6,26 -6,29 -8,31', '2,28 3,31 1,34', '12,35 10,37 8,37', '4,42 5,44'),
        'gold3',
      )
      .solid(facet('-5,8 -6,1 -1,4 3,0.5 4,4 9,2 8,8'), PUFFER)
      .solid(blob('1,5 10,7 14,14 11,21 2,23 -7,20 -10,13 -7,7'), TEAL, { round: 0.8 })
      .paint(
        zigzags(
          '17,4 20,8 17,10 21,15',
          '-15,2 -18,5 -14,6 -17,9',
          '18,19 21,22 18,23 21,26',
          '-5,36 -2,37 -3,39 1,38',
        ),
        'gold4',
      );
  },
  face: (figure) =>
    figure
      .stamp(
        -7,
        8,
        `kk..........kkkk.
         .kkk.......kYYYYk
         kYYkkk....kYYkYYk
         kYYkYYk...kYYkYyk
         .kykyk....kyyyyyk
         ..kkk......kkkkk.`,
      )
      .stamp(
        -7,
        15,
        `k................k
         .kk............kkk
         .kwkkkkkkkkkkkkwk.
         ..kwwkwwkwwkwwkk..
         ...kkdwddwddwkk...
         .....kkkkkkkk.....`,
      ),
  wince: (figure) =>
    figure
      .stamp(
        -6,
        9,
        `kk............kk
         .kkk........kkk.
         ...kkk....kkk...
         .kkk........kkk.
         kk............kk`,
      )
      .stamp(
        -3,
        15,
        `..kkkkkk..
         .kwdwwdwk.
         kddddddddk
         kddrRRrddk
         .kkkkkkkk.`,
      ),
};

/** @type {(figure: Figure, x: number, top: number, length: number) => void} A flat, rippling blade of kelp. */
function frond(figure, x, top, length) {
  const rows = Array.from({ length }, (_, row) => {
    const width = Math.min(5, row + 2, length - row);
    return box(
      Math.round(x - width / 2 + Math.sin(row * 0.75 + x) * 1.2 + (x * row) / 70),
      top + row,
      width,
      1,
    );
  });
  figure.solid(union(...rows), KELP, { bands: x > 8 ? '21010' : '32021' });
}

/** @type {Foe} */
export const kelpKid = {
  body(figure) {
    figure
      .solid(both(blob('3,41 9,41 14,44 14,47! 3,47!')), WHITE)
      .paint(both(box(5, 43, 5, 2)), 'red2')
      .solid(vase('0,10 10,14 13,26 12,38 0,41'), GREEN);
    for (const [x, y, length] of points('-16,20,18 16,19,17 -12,25,17 12,25,17 -6,29,13 7,29,12 0,30,14'))
      frond(figure, x, y, length);
    figure.solid(oval(0, 23, 11, 9), KELP, { round: 0.5, isJoined: true });
    frond(figure, -12, 14, 16);
    frond(figure, 12, 13, 15);
    figure
      .solid(blob('2,6! 5,2 9,3! 11,1! 16,5! 11,5 7,6'), KELP)
      .solid(blob('-12,16! -10,8 -1,5 8,7 12,15! 0,15'), CORAL)
      .shade(strokes('0,6 3,9 4,14'))
      .solid(blob('4,15! -6,13 -16,13 -22,17! -14,18 -4,17'), RED)
      .stamp(-5, 8, '..w.. wwwww .www. .w.w.')
      .solid(tufted(13, 32, 5, 5, 5, 0.5), PINK)
      .stamp(18, 10, '.CC. Cw.c C..c .cc.');
  },
  face: (figure) =>
    figure
      .stamp(
        -8,
        20,
        `kkkkkkk..kkkkkkk
         kwwwkkk..kwwwkkk
         kwwwkkk..kwwwkkk
         .keeek....keeek.
         ..---......---..`,
      )
      .stamp(-3, 27, '.kkkk. k++++k ..--..'),
  wince: (figure) =>
    figure
      .pair(
        2,
        19,
        `....kk.
         ..kkk..
         kkk....
         .kkkk..
         ....kkC
         ......C`,
      )
      .stamp(
        -4,
        26,
        `..kkkk..
         .kwwwwk.
         kddddddk
         kdrRRrdk
         .kkkkkk.`,
      ),
};

/** @type {Foe} */
export const hermitBouncer = {
  body(figure) {
    figure
      .solid(facet('-22,8 -17,2 19,2 24,7 24,46 -22,46'), IRON, { round: 0.2 })
      .plane(facet('-22,8 -17,2 19,2 24,7 24,8'), IRON, 4)
      .solid(box(-18, 11, 38, 32), SILVER, { round: 0.25 })
      .paint(union(box(-16, 13, 34, 1), box(-16, 13, 1, 26), box(17, 13, 1, 26)), 'gold2')
      .solid(union(box(-21, 15, 4, 5), box(-21, 29, 4, 5)), GOLD)
      .solid(oval(0, 17, 7), SILVER)
      .pair(
        0,
        11,
        `k.....
         k..k..
         ....k.
         ......
         ......
         ....kk
         ......
         ......
         ....k.
         ...k..
         k.....
         k.....`,
      )
      .solid(oval(0, 17, 3), GOLD)
      .stamp(-2, 8, 'rrrr .rr.')
      .solid(union(box(11, 16, 3, 8), oval(12.5, 17, 2.5)), GOLD)
      .pair(19, 10, 'e k')
      .solid(tufted(17, 7, 6.5, 6.5, 5, 0.48), PINK)
      .solid(blob('-18,2! -9,2! -10,7 -12,5! -14,13! -16,7 -19,8!'), KELP);
    for (const leg of [
      '15,47,3 26,43,3 30,51,2.2! 29,62,0.8',
      '13,52,3 21,51,3 24,56,2.2! 21,62,0.8',
      '8,55,3 14,57,2.6 13,62,0.8',
    ]) {
      figure.solid(both(tube(leg)), CORAL);
    }
    figure
      .solid(vase('0,47 14,47 12,57 0,62'), IRON)
      .solid(facet('-6,51 6,51 0,61'), WHITE, { round: 0.2 })
      .stamp(-2, 54, 'mrrm .rm. .rm. rrmm .rm.')
      .solid(both(tube('6,38,2.4 8,30,2.2')), CORAL)
      .solid(vase('0,36 11,36 17,38! 21,36! 20,43 14,51 0,53'), CORAL, { round: 0.8 })
      .pair(13, 41, '+.. ..+');
  },
  face: (figure) =>
    figure
      .pair(
        0,
        26,
        `.kkkkkkkkkkkkkkkk
         kkkkkkkkkkkkkkkkk
         ..kkkkkkkkkkkkkk.
         ..kkkkkkkkkkkkkk.
         ..kkkiiiiiiiikkk.
         ...kkiibbbbiikk..
         ....kkkkkkkkkk...`,
      )
      .stamp(-13, 27, '..wC.c .wC.c. wC....')
      .stamp(4, 27, '..wC.c .wC.c. wC....')
      .stamp(
        -9,
        43,
        `....##########....
         ..###wwwwwwyy###..
         .################.
         ##..++++++++++..##
         ......------......`,
      ),
  wince: (figure) =>
    figure
      .pair(
        3,
        25,
        `..######..
         .#wwwwww#.
         #wwwwwkkw#
         #wwkkkwww#
         #wkkwwwww#
         #ewwkkkwe#
         .#eeeeee#.
         ..######..`,
      )
      .stamp(
        -15,
        34,
        `.................kkkkkkkkkkkkk
         ..............kkkkkwkkkkkkkkk.
         kkkkkkkkkkkkkk...kkkwkkkkkkk..
         .kkwCkkkkkkkk.....kkkkkkkkk...
         .kwCkkkkkkkk..................
         ..kkkkkkkkk...................`,
      )
      .stamp(
        -8,
        43,
        `..############..
         .#wwewwewwyyww#.
         #dddddddddddddd#
         #wwewwewwewweww#
         .##############.`,
      ),
};

/** @type {Foe} */
export const frostWalrus = {
  body(figure) {
    const hide = material('wood0 rose0 rose1 rose2 rose3');
    figure
      .solid(blob('18,56 26,50 23,39! 28,43! 31,38! 31,52 24,61'), hide)
      .solid(vase('0,18 16,24 23,38 26,52 20,61 0,63'), hide)
      .solid(oval(0, 52, 14, 10), CREAM, { isJoined: true, round: 0.5 })
      .shade(strokes('-21,45 -14,48', '14,48 21,45', '-11,53 0,55 10,53', '-9,58 0,59 8,58'))
      .solid(both(blob('13,57 20,55 27,59 30,63! 12,63!')), hide)
      .shade(both(zigzags('19,60 20,62', '23,60 25,62')), 2)
      .solid(blob('8,34! 17,32! 18,42 20,51! 11,52! 11,43'), RED, { bands: '3221' })
      .paint(union(box(11, 43, 7, 2), box(11, 47, 8, 1)), 'slate4')
      .stamp(11, 52, 'r.r.r.r.r m.m.m.m.m')
      .solid(tube('-17,29,4 -9,34,4.5 9,34,4.5 17,29,4'), RED)
      .paint(both(union(facet('13,29 15,28 18,34 16,35'), box(0, 31, 1, 8))), 'slate4')
      .solid(vase('0,5 10,7 15,15 16,25 10,31 0,32'), hide)
      .solid(facet('-8,8 -9,2 -4,5 -1,0.5 3,5 8,2 8,8 0,7'), ICE, { round: 0.5 })
      .shade(strokes('-3,11 0,10 2,11', '-2,13 1,13'))
      .solid(both(facet('4,27 11,27 10,38 8,43 7,52 5,41')), ICE, { bands: '33210' })
      .solid(both(oval(6.5, 24, 7.5, 5.5)), CREAM)
      .pair(5, 23, '#..#.. ...... ..#..#')
      .paint(both(zigzags('14,23 20,21', '14,25 21,26')), 'slate5')
      .stamp(
        -3,
        18,
        `.kkkk.
         kssikk
         kkkkkk
         .kkkk.
         ..kk..`,
      );
  },
  face: (figure) =>
    figure
      .pair(
        3,
        11,
        `......www.
         ..wwwwwwww
         wwwwwekk..
         eekkkwwk..
         ..kkCwwk..
         ...kkkk...
         ....---...`,
      )
      .stamp(-2, 28, '.##. #--#'),
  wince: (figure) =>
    figure
      .pair(
        3,
        11,
        `wwww......
         ewwwwwww..
         .....eewww
         ....kkkk..
         .kkkk.....
         ...kkkkk..`,
      )
      .stamp(
        -3,
        27,
        `..dd..
         .dddd.
         dddddd
         ddRRdd
         .dRRd.`,
      ),
};

/** @type {Foe} */
export const anglerDealer = {
  body(figure) {
    figure
      .solid(blob('-4,70! 4,70! 13,73 17,79! 8,77 0,76! -8,77 -17,79! -13,73'), PINK)
      .shade(both(zigzags('3,73 11,76')))
      .solid(vase('0,56 8,62 5,70 0,75'), VIOLET)
      .solid(vase('0,46 12,48 18,53! 14,60 11,67! 0,67'), WHITE)
      .plane(box(-9, 52, 18, 14), WHITE, 3)
      .solid(both(blob('10,50! 16,51! 14,60 12,68! 5,71! 0,68! 0,66! 8,61')), IRON, { round: 0.5 })
      .pair(2, 66, 'y . y')
      .stamp(
        9,
        59,
        `.#####.
         #wwwww#
         #wrwrw#
         #wrrrw#
         #wwrww#
         #wwwww#
         #######`,
      )
      .paint(strokes('-12,63 -9,66 -5,65'), 'gold3')
      .solid(both(blob('19,33! 26,25! 26,30! 31,30! 28,35! 30,40! 21,40')), PINK)
      .solid(vase('0,11 12,14 21,27 23,39 17,49 0,53'), material('ink1 violet1 violet2 violet3 violet4'), {
        round: 0.8,
      })
      .solid(tube('0,12,1.3 3,5,1.1 11,2,1 19,4,1 22,9,0.8'), VIOLET)
      .glow(oval(22, 13, 4.5), material('gold1 gold3 gold4 slate5'))
      .paint(zigzags('29,13 30,13', '27,7 28,6', '27,19 28,20', '15,9 14,8'), 'gold4')
      .solid(vase('0,19 15,20! 24,27! 12,25 0,26'), KELP, { bands: '23332222111' })
      .lighten(union(facet('-11,20 -8,20 -12,25 -15,25'), facet('-6,20 -5,20 -8,25 -9,25')), 2)
      .solid(blob('-15,18! 0,17 15,18! 16,20! 0,19 -16,20!'), GOLD, { bands: '3432221' })
      .pair(
        0,
        54,
        `.....ddd
         ...ddRRd
         dddRRrrd
         Rdrrrrrd
         rdmrrrmd
         dddmmmmd
         ...ddmmd
         .....ddd`,
      );
  },
  face(figure) {
    figure
      .pair(
        5,
        27,
        `....kkkkkkk
         kkkkkkkkkkk
         kYYkkYYYYyk
         .kYkkYYYyk.
         ..kyyyyyk..
         ...kkkkk...`,
      )
      .paint(vase('0,36 11,35 20,31! 17,42 9,47 0,48'), 'ink0')
      .paint(oval(0, 46, 7, 2), 'pink0')
      .pair(
        1,
        33,
        `.............we..
         ..........we.we..
         .....we...we.w...
         we...we...w......
         we...w.........w.
         w..............w.
         ........w.....we.
         ........w...w.we.
         ...w...we...w.we.
         ...w...we..we....
         ..we...we..we....
         ..we..wwe..we....
         .wwe..wwe........
         .wwe.............
         .wwe.............`,
      );
  },
  wince(figure) {
    figure
      .pair(
        6,
        26,
        `......kkk
         ...kkkk..
         kkkkk....
         ..kkkkk..
         ......kkk`,
      )
      .paint(vase('0,35 10,36 17,40 19,46! 10,44 0,43'), 'ink0')
      .pair(
        1,
        36,
        `wwe..............
         wwe..wwe.........
         .w...wwe..we.....
         .w....w...we.....
         ...w..w....w..we.
         ...w....w......w.
         ..wwe...w...w....
         .......wwe.wwe...`,
      );
  },
};
