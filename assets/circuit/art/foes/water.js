// The minions, brutes and elite of the water world.
import {
  blob,
  both,
  box,
  discs,
  dots,
  facet,
  oval,
  strokes,
  tube,
  tufted,
  union,
  vase,
  within,
  zigzags,
} from './forms.js';
import {
  COAL,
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
  STONE,
  TEAL,
  VIOLET,
  WHITE,
} from './materials.js';

/** @typedef {import('./figure.js').Foe} Foe */

const PUFFER = material('skin1 gold1 gold2 gold3 gold4');
const KELP = material('green0 green1 green2 green3 green4');

/** @type {Foe} */
export const pufferPunk = {
  body(figure) {
    figure
      .solid(tufted(0, 29, 22, 19.5, 16, 0.62), WHITE, { round: 0.4 })
      .solid(both(blob('13,32! 21,29 23,34 21,39')), PINK)
      .solid(oval(0, 29, 16, 14.5), PUFFER)
      .solid(within(oval(0, 29, 16, 14.5), oval(0, 43, 18, 11)), CREAM, { isJoined: true, round: 0.5 })
      .solid(facet('-3,20 -9,6 -4,9 -4,1 0,6 3,0.5 4,8 9,4 3,20 0,22'), PINK, { round: 0.6 })
      .shade(zigzags('-3,10 -1,18', '3,9 1,17'))
      .pair(8, 19, 'w. --')
      .pair(12, 30, '.w --')
      .pair(7, 39, 'w. --');
  },
  face: (figure) =>
    figure
      .pair(2, 21, '.......kkk ....kkkkk. .kkkkwwwk. kkwwwwwwk. .kwkkwwwk. .kwkkwwek. ..keeeek.. ...kkkk...')
      .stamp(
        -6,
        31,
        '.......mmmm. ..mmmmmRRRRm .mRRRRkkkkrm mRkkkkwwwkrm mrkwwkwwkrm. .mrrrrrrrm.. ..mmmmmwm... ......e.e... .......e....',
      ),
  wince: (figure) =>
    figure
      .pair(3, 22, '......kk ...kkkk. kkkkk... .kkkkk.. .....kkk')
      .stamp(-4, 30, '..mmmm.. .mRRRRm. mRkkkkrm mRkkkkrm mRkddkrm .mrrrrm. ..mmmm..'),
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
        'kk..........kkkk. .kkk.......kYYYYk kYYkkk....kYYkYYk kYYkYYk...kYYkYyk .kykyk....kyyyyyk ..kkk......kkkkk.',
      )
      .stamp(
        -7,
        15,
        'k................k .kk............kkk .kwkkkkkkkkkkkkwk. ..kwwkwwkwwkwwkk.. ...kkdwddwddwkk... .....kkkkkkkk.....',
      ),
  wince: (figure) =>
    figure
      .stamp(-6, 9, 'kk............kk .kkk........kkk. ...kkk....kkk... .kkk........kkk. kk............kk')
      .stamp(-3, 15, '..kkkkkk.. .kwdwwdwk. kddddddddk kddrRRrddk .kkkkkkkk.'),
};

/** @type {Foe} */
export const kelpKid = {
  body(figure) {
    figure
      .solid(both(blob('3,41 9,41 14,44 14,47! 3,47!')), WHITE)
      .paint(both(box(5, 43, 5, 2)), 'red2')
      .solid(vase('0,10 10,14 12,26 13,38 0,41'), GREEN);
    for (const frond of [
      '9,18,2 14,25,2.6 14,32,2.4 20,37,1.8 21,32,0.7',
      '-9,18,2 -14,24,2.6 -15,32,2.4 -19,38,1.8 -22,36,0.7',
      '7,31,2 10,36,2.4 9,42,0.8',
      '-7,31,2 -9,36,2.4 -12,42,0.8',
      '2,32,2 4,37,2.4 2,43,0.8',
      '-2,32,2 -3,37,2.3 -5,43,0.8',
    ]) {
      figure.solid(tube(frond), KELP, { round: 0.6 });
    }
    figure
      .solid(oval(0, 23, 11, 10), KELP, { round: 0.6, isJoined: true })
      .solid(tube('-7,15,2.5 -11,22,2.2 -9,29,1.8 -11,34,0.7'), GREEN)
      .solid(tube('8,15,2.5 11,21,2 10,28,0.8'), GREEN)
      .solid(tube('2,6,1 5,2,1.4 10,2.5,1.5 13,5,0.7'), KELP)
      .solid(blob('-12,16! -10,8 -1,5 8,7 12,15! 0,15'), CORAL)
      .shade(strokes('0,6 3,9 4,14'))
      .solid(blob('4,15! -6,13 -16,13 -22,17! -14,18 -4,17'), RED)
      .stamp(-5, 8, '..w.. wwwww .www. .w.w.')
      .stamp(13, 28, 'Yy ya')
      .stamp(-16, 30, 'Yy ya')
      .stamp(17, 10, '.CC. Cw.c C..c .cc.');
  },
  face: (figure) =>
    figure
      .stamp(-8, 20, 'kkkkkkk..kkkkkkk kwwwkkk..kwwwkkk kwwwkkk..kwwwkkk .keeek....keeek. ..---......---..')
      .stamp(-3, 27, '.kkkk. k++++k ..--..'),
  wince: (figure) =>
    figure
      .pair(2, 19, '....kk ..kkk. kkk... .kkkk. ....kkC ......C')
      .stamp(-4, 26, '..kkkk.. .kwwwwk. kddddddk kdrRRrdk .kkkkkk.'),
};

/** @type {Foe} */
export const hermitBouncer = {
  body(figure) {
    figure
      .solid(facet('-22,8 -17,2 19,2 24,7 24,46 -22,46'), IRON, { round: 0.2 })
      .plane(facet('-22,8 -17,2 19,2 24,7 24,8'), IRON, 4)
      .solid(box(-18, 11, 38, 32), STONE, { round: 0.25 })
      .paint(union(box(-16, 13, 34, 1), box(-16, 13, 1, 26), box(17, 13, 1, 26)), 'gold2')
      .solid(union(box(-21, 15, 4, 5), box(-21, 29, 4, 5)), GOLD)
      .solid(oval(0, 17, 6.5), GOLD)
      .solid(oval(0, 17, 3), SILVER)
      .paint(dots('-1,12 4,16 -6,16 -1,22 3,13 -5,13'), 'skin1')
      .solid(union(...discs('16,3,2.5 20,5,2.5')), PINK)
      .paint(zigzags('-15,3 -15,8', '-14,3 -14,12', '-13,3 -12,6'), 'green2');
    for (const leg of [
      '15,47,3 26,43,3 30,51,2.2! 29,62,0.8',
      '13,52,3 21,51,3 24,56,2.2! 21,62,0.8',
      '8,55,3 14,57,2.6 13,62,0.8',
    ]) {
      figure.solid(both(tube(leg)), CORAL);
    }
    figure
      .solid(vase('0,47 14,47 12,56 0,61'), COAL)
      .solid(facet('-6,51 6,51 0,61'), WHITE, { round: 0.2 })
      .stamp(-2, 54, 'mrrm .rm. .rm. rrmm .rm.')
      .solid(both(tube('6,38,2.4 8,30,2.2')), CORAL)
      .solid(vase('0,36 11,36 17,38! 21,36! 20,43 14,51 0,53'), CORAL, { round: 0.8 })
      .pair(13, 41, '+.. ..+')
      .paint(strokes('16,30 19,33 17,36'), 'slate5');
  },
  face: (figure) =>
    figure
      .pair(
        0,
        26,
        '.kkkkkkkkkkkkkkkk kkkkkkkkkkkkkkkkk ..kkkkkkkkkkkkkk. ..kkkkkkkkkkkkkk. ..kkkiiiiiiiikkk. ...kkiibbbbiikk.. ....kkkkkkkkkk...',
      )
      .stamp(-13, 27, '..wC.c .wC.c. wC....')
      .stamp(4, 27, '..wC.c .wC.c. wC....')
      .stamp(
        -9,
        43,
        '....##########.... ..###wwwwwwyy###.. .################. ##..++++++++++..## ......------......',
      ),
  wince: (figure) =>
    figure
      .pair(3, 25, '..######.. .#wwwwww#. #wwwwwkkw# #wwkkkwww# #wkkwwwww# #ewwkkkwe# .#eeeeee#. ..######..')
      .stamp(
        -15,
        34,
        '.................kkkkkkkkkkkkk ..............kkkkkwkkkkkkkkk. kkkkkkkkkkkkkk...kkkwkkkkkkk.. .kkwCkkkkkkkk.....kkkkkkkkk... .kwCkkkkkkkk.................. ..kkkkkkkkk...................',
      )
      .stamp(-8, 43, '..############.. .#wwewwewwyyww#. #dddddddddddddd# #wwewwewwewweww# .##############.'),
};

/** @type {Foe} */
export const frostWalrus = {
  body(figure) {
    const hide = material('wood0 rose0 rose1 rose2 rose3');
    figure
      .solid(blob('18,56 25,50 25,42! 28,45! 31,42! 30,54 24,61'), hide)
      .solid(vase('0,18 16,24 23,38 26,52 20,61 0,63'), hide)
      .solid(oval(0, 52, 14, 10), CREAM, { isJoined: true, round: 0.5 })
      .shade(strokes('-21,45 -14,48', '14,48 21,45', '-11,53 0,55 10,53', '-9,58 0,59 8,58'))
      .solid(both(blob('13,57 20,55 27,59 30,63! 12,63!')), hide)
      .shade(both(zigzags('19,60 20,62', '23,60 25,62')), 2)
      .solid(blob('-19,31! -13,34! -17,43 -19,53! -27,50! -23,41'), RED)
      .paint(
        zigzags(
          '-23,43 -19,45',
          '-24,44 -19,46',
          '-26,50 -27,52',
          '-24,51 -25,53',
          '-22,52 -23,54',
          '-20,53 -20,55',
        ),
        'slate5',
      )
      .solid(tube('-17,29,4 -9,34,4.5 9,34,4.5 17,29,4'), RED)
      .paint(both(union(facet('13,29 15,28 18,34 16,35'), box(0, 31, 1, 8))), 'slate4')
      .solid(vase('0,5 10,7 15,15 16,25 10,31 0,32'), hide)
      .solid(blob('-12,11! -9,4 0,2 9,4 12,11! 9,9! 7,12! 5,8! 1,10! -3,8! -6,11! -8,8!'), ICE)
      .solid(both(facet('4,27 11,27 10,38 8,43 7,52 5,41')), ICE, { bands: '33210' })
      .solid(both(oval(6.5, 24, 7.5, 5.5)), CREAM)
      .pair(5, 23, '#..#.. ...... ..#..#')
      .paint(both(zigzags('14,23 20,21', '14,25 21,26')), 'slate5')
      .stamp(-3, 18, '.kkkk. kssikk kkkkkk .kkkk. ..kk..');
  },
  face: (figure) =>
    figure
      .pair(3, 11, '......www. ..wwwwwwww wwwwwekk.. eekkkwwk.. ..kkCwwk.. ...kkkk... ....---...')
      .stamp(-2, 28, '.##. #--#'),
  wince: (figure) =>
    figure
      .pair(3, 11, 'wwww...... ewwwwwww.. .....eewww ....kkkk.. .kkkk..... ...kkkkk..')
      .stamp(-3, 27, '..dd.. .dddd. dddddd ddRRdd .dRRd.'),
};

/** @type {Foe} */
export const anglerDealer = {
  body(figure) {
    figure
      .solid(blob('-4,70! 4,70! 13,73 17,79! 8,77 0,76! -8,77 -17,79! -13,73'), PINK)
      .shade(both(zigzags('3,73 11,76')))
      .solid(vase('0,56 8,60 6,68 0,75'), VIOLET)
      .solid(vase('0,46 11,48 16,52! 12,58 9,66! 0,66'), WHITE)
      .solid(both(blob('6,50! 12,50! 11,58 10,66! 4,69! 0,65! 0,62!')), RED)
      .paint(dots('0,63 0,65 -7,63 -6,64 -5,64 -4,64'), 'gold3')
      .stamp(5, 56, '.www. wwrww wrrrw wwrww #####')
      .solid(both(blob('19,33! 26,25! 26,30! 31,30! 28,35! 30,40! 21,40')), PINK)
      .solid(vase('0,14 13,17 21,27 23,39 17,49 0,53'), material('ink1 violet1 violet2 violet3 violet4'), {
        round: 0.8,
      })
      .solid(tube('0,16,1.3 2,6,1.1 11,2,1 19,4,1 22,9,0.8'), VIOLET)
      .glow(oval(22, 13, 4.5), material('gold1 gold3 gold4 slate5'))
      .paint(zigzags('29,13 30,13', '27,7 28,6', '27,19 28,20', '15,9 14,8'), 'gold4')
      .solid(vase('0,16 10,17 16,20! 21,26! 11,24 0,24'), material('green0 green1 green2 green3 green4'), {
        round: 0.5,
      })
      .paint(strokes('-15,20 -8,18 7,18 14,20'), 'slate5')
      .solid(both(facet('0,54 8,51 8,58 0,56')), COAL)
      .solid(oval(0, 55, 2), GOLD);
  },
  face(figure) {
    figure
      .pair(5, 26, '....kkkkkkk kkkkkkkkkkk kYYkkYYYYyk .kYkkYYYyk. ..kyyyyyk.. ...kkkkk...')
      .paint(vase('0,36 11,35 20,31! 17,42 9,47 0,48'), 'ink0')
      .paint(oval(0, 46, 7, 2), 'pink0')
      .pair(
        1,
        33,
        '.............we.. ..........we.we.. .....we...we.w... we...we...w...... we...w.........w. w..............w. ........w.....we. ........w...w.we. ...w...we...w.we. ...w...we..we.... ..we...we..we.... ..we..wwe..we.... .wwe..wwe........ .wwe............. .wwe.............',
      );
  },
  wince(figure) {
    figure
      .pair(6, 26, '......kkk ...kkkk.. kkkkk.... ..kkkkk.. ......kkk')
      .paint(vase('0,35 10,36 17,40 19,46! 10,44 0,43'), 'ink0')
      .pair(
        1,
        36,
        'wwe.............. wwe..wwe......... .w...wwe..we..... .w....w...we..... ...w..w....w..we. ...w....w......w. ..wwe...w...w.... .......wwe.wwe...',
      );
  },
};
