// The minions, brutes and elite of the jungle world.
import { billow } from './billow.js';
import {
  blob,
  both,
  box,
  discs,
  eachSide,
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
  AMBER,
  BLUE,
  CORAL,
  CREAM,
  GOLD,
  LEATHER,
  LIME,
  material,
  PINK,
  RED,
  SAND,
  SILVER,
  SOOT,
  WHITE,
} from './materials.js';
import { GRIMACE, SHUT_EYE, SMALL_SHUT_EYE, YELP } from './winces.js';

/** @typedef {import('./figure.js').Foe} Foe */

const CLAY = material('skin0 skin3 orange0 orange1 rose2');
const FROG = material('ink0 blue2 blue3 blue4 cyan3');
const MUZZLE = material('ink0 slate1 slate2 slate3 slate4');

/** @type {Foe} */
export const snapSprout = {
  body(figure) {
    figure
      .solid(tube('2,38,2 7,33,2 4,26,2.4'), LIME)
      .solid(blob('6,35! 12,28 22,29! 16,35'), LIME)
      .solid(blob('1,36! -7,32 -17,36! -8,38'), LIME)
      .shade(strokes('8,34 14,31 19,30'))
      .solid(facet('-6,40 10,40 8,47 -4,47'), CLAY, { bands: '233221' })
      .solid(box(-8, 37, 20, 4), CLAY, { bands: '3333221' })
      .stamp(4, 42, '#. .# #.')
      .solid(tufted(5, 16, 17, 15.5, 11, 0.62), PINK, { bands: '3221' });
  },
  face: (figure) =>
    figure
      .solid(blob('-21,13! -13,6 2,5 13,11 13,23 3,30 -10,31 -19,27! -12,20'), LIME)
      .solid(blob('-20,14! -6,14 9,14! 7,21 -3,26 -18,26! -13,20'), RED, { bands: '1' })
      .paint(blob('-13,19 -4,17 6,16! 3,21 -8,24'), 'red0')
      .solid(tube('1,22,1.6 -7,22,2.2 -14,21,1.6'), PINK, { isJoined: true })
      .stamp(
        -20,
        13,
        'PPPPPPPPPPPPPPPPPPPPPPPPPPPPP www.www.www.www.www.www.ww... we..we..we..we..we..we..w.... w...w...w...w...w............',
      )
      .stamp(
        -18,
        22,
        '....................w.. w...w...w...w...w..ww.. ww..ww..ww..ww.wwPP.... wwe.wwe.wwe.wwPPP...... PPPPPPPPPPPPPP.........',
      )
      .stamp(-7, 7, 'kkk........kkk kwkkk....kkkwk kwwkkk..kkkwwk kwwkkk..kkkwwk .kkkk....kkkk.'),
  wince: (figure) =>
    figure
      .solid(blob('-21,19! -14,9 2,5 13,11 13,23 3,29 -12,28'), LIME)
      .solid(tube('-19,19,1.5 -6,19,3 8,19,1.5'), PINK, { bands: '1' })
      .paint(zigzags('-18,17 -15,21 -12,16 -9,21 -6,16 -3,21 0,16 3,20 6,17'), 'slate5')
      .stamp(1, 9, SMALL_SHUT_EYE)
      .stamp(-4, 10, SMALL_SHUT_EYE, -1),
};

/** @type {Foe} */
export const dartFrog = {
  body(figure) {
    for (const leg of eachSide(tube('6,37,3.4 17,31,3 16,37,2 12,44,1.6'))) figure.solid(leg, FROG);
    figure
      .solid(both(union(tube('12,44,1.4 20,44,1.2'), ...discs('21,44,2 16,45.5,1.8 10,45.5,1.8'))), AMBER)
      .pair(14, 30, '.kk. kkk. .... ..k.')
      .solid(oval(0, 33, 10, 10), FROG)
      .solid(oval(0, 34, 7.5), CREAM, { bands: '3' })
      .paint(without(oval(0, 34, 5.6), oval(0, 34, 3.6)), 'red2')
      .paint(oval(0, 34, 1.8), 'red2')
      .solid(union(oval(0, 19, 14, 7), both(oval(7, 11, 5.5))), AMBER, { round: 0.7 })
      .pair(0, 11, '... ... ... ... ... ... .#.')
      .pair(10, 17, '.kk ..k');
  },
  face: (figure) =>
    figure
      .stamp(-11, 7, '..kkkk.. .kwwwwk. kwwwkkwk kwwkkkwk kwwkkkwk .kwwwek. ..kkkk..')
      .stamp(3, 9, '.....kkk .kkkkkk. kkkkwwwk kwkkwwk. .kkkkk..')
      .solid(box(-17, 20, 34, 2), SILVER, { bands: '3' })
      .solid(facet('-23,21 -15,18 -15,24'), SILVER, { bands: '4' })
      .solid(facet('12,21 17,15 23,15 20,21 23,27 17,27'), PINK, { bands: '221' })
      .paint(zigzags('13,21 19,21'), 'pink3')
      .paint(strokes('-12,17 -9,19 8,19 11,17'), 'red0')
      .solid(blob('-11,20! 0,22 11,20! 7,25 0,26 -7,25'), AMBER, { bands: '2221' }),
  wince: (figure) => figure.pair(4, 8, SHUT_EYE).stamp(-5, 19, GRIMACE),
};

/** @type {Foe} */
export const sporeCap = {
  body(figure) {
    const cap = blob('-23,22! -17,12 -7,6 0,1.5 9,2! 7,6 14,9 22,16! 12,19 -2,20 -14,23');
    figure
      .solid(box(15, 40, 4, 7), CREAM)
      .solid(blob('11,41! 13,36 18,34 22,37 23,41!'), PINK)
      .stamp(15, 36, 'ww... w..w. ..... ..... ..... ..... ..... k..k.')
      .solid(moved(both(oval(6, 45, 4.5, 2.4)), -1, 0), LEATHER)
      .solid(blob('-21,22! -2,16 20,17! 12,23 -2,26 -14,26'), LEATHER, { bands: '2' })
      .shade(zigzags('-17,23 -13,23', '-13,25 -10,24', '11,21 14,21', '13,19 17,19'))
      .solid(vase('0,21 7,22 9,31 10,40 6,44 0,45'), CREAM, { round: 0.6 })
      .solid(cap, PINK, { round: 0.7 });
    for (const spot of discs('-11,14,3.6 1,10,3 10,15,2.6 -2,17,1.8 -18,20,1.8 3,4,1.4'))
      figure.plane(within(spot, cap), CREAM, 3).shade(edge(spot, 1, 1));
    figure.pair(6, 33, 'fff');
    for (const [x, y] of points('-19,30 -16,38 16,26 -18,5 18,4')) figure.stamp(x, y, '.G. GYG .G.');
  },
  face: (figure) =>
    figure
      .pair(1, 27, '.-----. kkkkkkk .wkkww. .wkkw.. ..---..')
      .stamp(-4, 35, '#......# .######. ...ww#.. ...##...'),
  wince: (figure) => figure.pair(2, 27, SMALL_SHUT_EYE).stamp(-3, 34, YELP),
};

/** @type {Foe} */
export const mossGorilla = {
  body(figure) {
    figure
      .solid(both(blob('4,52 15,50 15,58 17,63! 3,63!')), SOOT)
      .pair(5, 60, '++.++.++ ++.++.++')
      .solid(vase('0,18 18,22 19,38 13,55 0,57'), SOOT)
      .solid(oval(0, 49, 9, 7), MUZZLE, { round: 0.5 });
    for (const chest of eachSide(blob('0.5,35! 13,33 14,41 8,45 0.5,44!')))
      figure.solid(chest, MUZZLE, { round: 0.5 });
    for (const arm of eachSide(
      blob('15,24 26,22 31,34 29,41 31,50 29,58! 26,55! 24,59! 21,55! 18,57! 18,46 16,36'),
    ))
      figure.solid(arm, SOOT, { rim: 'slate1' });
    for (const moss of eachSide(
      blob('8,18 18,15 27,19 31,30! 28,28! 27,36! 24,30! 21,34! 19,28! 15,32! 12,26'),
    ))
      figure.solid(moss, LIME, { round: 0.7 });
    figure
      .pair(
        15,
        18,
        '.+.+........ ..+....-.-.. ........-... -.-......... .-...+.+.... ......+..-.- ..........-.',
      )
      .pair(21, 40, '-...-.. -.-.-.- ..-...- ....... ....... .-..-.. .-..-.-')
      .solid(vase('0,5 6,8 11,17 13,28 9,36 0,38'), SOOT)
      .solid(blob('-8,13! -6,6 0,3 6,6 9,14! 5,11! 2,14! -1,11! -4,14! -5,11'), LIME)
      .solid(union(both(oval(4.5, 21, 5, 4.5)), oval(0, 30, 10, 7)), MUZZLE, { round: 0.6 })
      .pair(0, 24, '+++. .kk- ----')
      .stamp(2, 0, '.ff.ff. .fPfPf. ffPYPff .fPPPf. ..f.f..')
      .solid(box(-24, 13, 2, 5), CREAM)
      .solid(blob('-28,14! -23,9 -18,14!'), CORAL)
      .stamp(-25, 11, 'w.. ..w');
  },
  face: (figure) =>
    figure
      .pair(0, 17, '......kkk. ..kkkkkkk. kkkkkkkk.. ..wkkwwk.. ..wkOwk... ...---....')
      .stamp(-8, 29, '..w..........w.. .kwkkkkkkkkkkwk. kkwe++++++++ewkk k..............k')
      .solid(tube('4,31,1 10,33,2 15,32,2 18,28,1'), GOLD, { bands: '3' })
      .stamp(17, 27, '## #.'),
  wince: (figure) =>
    figure.pair(2, 18, SHUT_EYE).pair(0, 28, 'kkkkkk.. wewewwk. dddddwdk dddddddk PPrddwk. kkkkkk..'),
};

/** @type {Foe} */
export const idolHead = {
  body(figure) {
    const head = facet('-15,12 15,12 18,17 18,46 21,54 18,63 -18,63 -21,54 -18,46 -18,17');
    figure.solid(both(box(18, 23, 6, 20)), SAND, { bands: '321' }).pair(20, 26, '### ..# #.# #.. ###');
    for (const ring of eachSide(without(oval(25, 45, 6), oval(25, 45, 2.4)))) figure.solid(ring, GOLD);
    figure
      .solid(head, SAND, { bands: '33222222222110' })
      .solid(box(-20, 11, 40, 8), SAND, { bands: '333322221' })
      .pair(1, 13, '####.####.####.### #..#.#..#.#..#.#.. #.##.#.##.#.##.#.# #....#....#....#..')
      .paint(both(box(3, 25, 13, 8)), 'wood1')
      .solid(both(facet('0,23 17,21 17,25 0,27')), SAND, { bands: '3332' })
      .solid(facet('-3,25 3,25 5,37 8,39 8,43 -8,43 -8,39 -5,37'), SAND, { bands: '33221' })
      .pair(3, 41, '### ###')
      .paint(zigzags('14,34 11,38 14,41 13,44', '-9,62 -7,59 -9,57'), 'wood1')
      .pair(11, 35, '---- ....')
      .solid(blob('-22,12 -14,7 0,8 6,12! -2,13 -5,17! -9,14 -13,21! -16,17 -19,29! -22,20'), LIME, {
        round: 0.6,
      });
    billow(figure, '19,58,4.5 13,60,3 25,60,3 -20,59,4', LIME, (x, y, radius) =>
      tufted(x, y, radius + 1, radius, 7),
    )
      .stamp(-19, 10, '...-.-..... ....-...+.+ -.-......+. .-.........')
      .solid(oval(12, 7, 5, 4), CORAL)
      .solid(facet('16,7 24,3 22,9'), BLUE)
      .solid(blob('9,3! 4,3 1,7! 9,7!'), GOLD)
      .stamp(10, 4, 'wk ww');
  },
  face: (figure) =>
    figure
      .pair(5, 27, 'kkkkkkkkk. kcCwwCcck. kcCwwCctk. .ktcctkk.. ..kkkk....')
      .solid(vase('0,47 8,47 13,52! 7,54 0,54'), SAND, { round: 0.6 })
      .paint(strokes('-13,53 -7,50 6,50 12,53'), 'wood0'),
  wince: (figure) =>
    figure
      .pair(6, 27, '.....CC ..CCC.. CCc.... ..ccc.. .....cc')
      .solid(box(-12, 47, 24, 10), SAND, { bands: '3332' })
      .pair(0, 49, 'kkkkkkkkkk YYkYYYkYYk yykyyykyyk kkkkkkkkkk yykyyykyyk kkkkkkkkkk')
      .paint(zigzags('3,19 1,21 3,23', '-12,34 -15,38 -12,42 -15,47'), 'cyan3'),
};

/** @type {Foe} */
export const mantis = {
  body(figure) {
    const pole = vase('0,52 7,55 8,64 5,72 0,76!');
    figure.paint(both(strokes('3,11 6,4 12,1 17,3')), 'green4');
    for (const leg of [
      '6,56,1.6 20,57,1.6',
      '20,57,1.6 25,77,1 29,78,1',
      '5,59,1.6 13,64,1.5',
      '13,64,1.5 13,77,1 17,78,1',
    ])
      figure.solid(both(tube(leg)), LIME, { bands: '32' });
    figure.solid(pole, WHITE);
    for (const [turn, stripe] of [RED, BLUE, RED].entries())
      figure.solid(within(pole, moved(facet('-9,61 9,53 9,57 -9,65'), 0, turn * 7)), stripe, {
        bands: '33221',
        isJoined: true,
      });
    for (const arm of eachSide(tube('9,39,2.2 16,47,2.6 21,42,2.8 23,29,2'))) figure.solid(arm, LIME);
    figure
      .solid(blob('22,28! 26,25! 31,32 31,46! 26,45! 26,34'), SILVER, { bands: '2344' })
      .solid(facet('-22,28 -26,25 -31,30 -31,46 -28,46 -28,32'), CORAL, { bands: '32' })
      .stamp(-28, 33, 'RRr ... RRr ... RRr ... RRr ... RRr ... RRr ... RRr')
      .solid(box(-2, 28, 4, 8), LIME)
      .solid(vase('0,35 6,35 12,38! 8,45 10,56! 0,57'), WHITE, { round: 0.6 })
      .shade(zigzags('3,39 3,56'), 2)
      .stamp(0, 43, 'y . . . y . . . y')
      .stamp(-7, 43, 'a.a. yay. .e.. ----')
      .pair(0, 35, '...rr mrRRr mrrrr ...mm')
      .solid(vase('0,11 11,12 14,18 7,28 0,34'), LIME, { round: 0.6 });
    for (const hair of eachSide(blob('0.5,14! 1,9 7,8 13,12! 6,13'))) figure.solid(hair, AMBER);
    for (const eye of eachSide(oval(11, 18, 6, 6.5))) figure.solid(eye, GOLD, { bands: '4433332' });
    figure.solid(both(tube('1,26,1.2 5,27.5,1.5 10,29,1.1 14,28,0.7')), AMBER, { bands: '2' });
  },
  face: (figure) =>
    figure
      .solid(both(within(oval(11, 18, 6, 6.5), facet('4,10 18,10 18,15 4,18'))), LIME, { bands: '32' })
      .pair(8, 18, 'kkk kwk kkk .k.')
      .stamp(-3, 29, 'kwwwwk .kkkk.'),
  wince: (figure) => figure.pair(7, 16, SHUT_EYE).stamp(-3, 28, YELP),
};
