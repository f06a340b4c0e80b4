// The minions, brutes and elite of the storm world.
import { billow } from './billow.js';
import {
  blob,
  both,
  box,
  discs,
  dots,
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
  AZURE,
  BLUE,
  CORAL,
  CREAM,
  FIRE,
  GHOSTLIGHT,
  GOLD,
  IRON,
  LEATHER,
  LIME,
  material,
  RED,
  SILVER,
  STONE,
  TEAL,
  VIOLET,
  WHITE,
  WOOD,
} from './materials.js';
import { GRIMACE, SHUT_EYE, SMALL_SHUT_EYE, YELP } from './winces.js';

/** @typedef {import('./figure.js').Foe} Foe */

const WOOL = material('gold0 skin6 skin7 gold4 slate5');
const RUST = material('skin0 skin2 orange0 orange1 orange2');
const TAN = material('skin1 skin4 skin5 skin6 skin7');

/** @type {Foe} */
export const kiteGoblin = {
  body(figure) {
    figure.paint(strokes('-1,42 3,46 10,44 17,40 21,33 20,28'), 'slate4');
    for (const [x, y] of points('7,42 17,34')) figure.stamp(x, y, 'ff...fP fPP.fPP fPPYPPp PPp.PPp Pp...pp');
    figure
      .solid(both(facet('0,0 23,15 0,44')), CORAL, { bands: '1' })
      .plane(facet('0,0 0,15 -23,15'), CORAL, 2)
      .plane(facet('0,0 23,15 0,15'), WHITE, 3)
      .plane(facet('-23,15 0,15 0,44'), WHITE, 2)
      .paint(zigzags('0,1 0,42', '-22,15 21,15'), 'wood2')
      .solid(union(tube('-2,31,1.5 -6,34,1.3 -8,38,1.3'), tube('-8,39,1.8 -13,38,1.2')), LIME)
      .solid(union(tube('3,31,1.5 6,33,1.3 7,37,1.3'), tube('7,38,1.6 11,37,1.2')), LIME)
      .solid(oval(0, 29, 5, 5), VIOLET)
      .solid(both(blob('8,17! 12,15 17,9! 16,18 8,24!')), LIME, { round: 0.6 })
      .paint(both(facet('10,19 15,14 13,20')), 'pink1')
      .solid(oval(0, 19, 10, 9), LIME, { round: 0.6 })
      .solid(vase('0,7 6,9 10,14! 0,13'), LEATHER)
      .pair(1, 8, '.aaaa. awCcca aCctta .aaaa.');
  },
  face: (figure) =>
    figure
      .pair(2, 14, '....kkk .kkkYYk kYkkYyk kykkyk. .kkkk..')
      .pair(0, 19, '+....... -#.....k .....kkk kkkkkwk. wkwwkk.. ddddk... kkkk....'),
  wince: (figure) => figure.pair(2, 15, SMALL_SHUT_EYE).stamp(-3, 21, YELP),
};

/** @type {Foe} */
export const staticSheep = {
  body(figure) {
    for (const leg of [
      '-9,36,1.6 -13,45,1.6',
      '-2,37,1.6 -3,45,1.6',
      '7,37,1.6 8,45,1.6',
      '13,35,1.6 18,45,1.6',
    ])
      figure.solid(tube(leg), STONE);
    figure.solid(tufted(1, 24, 23, 20, 13, 0.66), GHOSTLIGHT, { bands: '2' });
    billow(figure, '2,24,12 9,16,6 15,22,5.5 14,30,6 6,34,6 -3,34,6 -11,30,5.5 -12,21,5 -1,15,6 8,25,5', WOOL)
      .solid(moved(both(blob('6,19! 12,17 18,19! 12,23')), -4, 0), STONE)
      .paint(moved(both(box(10, 19, 5, 2)), -4, 0), 'pink2')
      .solid(moved(vase('0,12 7,15 8,23 6,31 0,34'), -4, 0), STONE, { round: 0.6 });
    billow(figure, '-4,10,4 -9,13,3.5 1,13,3.5', WOOL)
      .stamp(-6, 25, 'PffP .Pp.')
      .paint(
        zigzags('-14,8 -18,6 -16,4 -21,1', '16,7 20,5 18,3 23,0', '-19,34 -22,37 -19,38 -22,42'),
        'gold3',
      )
      .shade(strokes('13,21 16,20 17,23 15,24', '7,32 9,30 11,32', '8,15 10,13 12,15'), 2);
  },
  face: (figure) =>
    figure
      .stamp(-12, 17, '.kkkkk. kwwwwwk kwwwwwk kwwwkwk kwwwwwk kewwwek .kkkkk.')
      .stamp(-4, 18, '.kkkkk. kwwwwwk kwkkwwk kwkkwek .kkkkk.')
      .stamp(-9, 27, 'k...kk...k .kkkkkkkk. ..kwwewk.. ..kwwewk.. ...kkkk...'),
  wince: (figure) =>
    figure.stamp(-3, 19, SMALL_SHUT_EYE).stamp(-6, 19, SMALL_SHUT_EYE, -1).stamp(-7, 28, YELP),
};

/** @type {Foe} */
export const weathercock = {
  body(figure) {
    figure
      .solid(box(-1, 32, 3, 13), SILVER, { bands: '431' })
      .solid(facet('-2,43 3,43 7,47 -6,47'), TEAL)
      .solid(
        union(
          box(-17, 39, 34, 2),
          facet('-23,40 -15,35 -15,45'),
          facet('12,40 16,36 23,36 19,40 23,44 16,44'),
        ),
        GOLD,
        { round: 0.5 },
      );
    for (const plume of [
      '6,27,3 14,24,2.8 19,27,2 20,32,0.7',
      '5,25,3 11,16,3 18,15,2.2 22,21,0.7',
      '4,23,2.6 6,11,2.8 12,5,2.4 20,8,0.7',
    ])
      figure.solid(tube(plume), TEAL, { bands: '3221' });
    figure
      .stamp(9, 4, '..oo. .ooa. oa... a....')
      .stamp(17, 15, 'oo. aoo .ao')
      .solid(union(...discs('-14,6,2.8 -9,4,3.2 -4,5,3 -1,9,2.6')), CORAL)
      .solid(blob('-9,7 -2,11 0,20 10,21! 9,30 0,35 -10,32 -15,24 -15,13'), RUST, {
        round: 0.3,
        rim: 'skin2',
      })
      .paint(
        union(blob('-14,27 -11,28 -8,32 -11,31'), blob('-4,16 -1,16 0,21 -3,20'), dots('-6,20 -9,33 -5,33')),
        'skin3',
      )
      .stamp(-12, 19, 'w..w..w #..#..#')
      .shade(zigzags('-13,24 -10,27 -8,23 -5,25 -3,21 -1,22'))
      .solid(blob('-4,27 0,24 9,25! 5,31 -1,31'), SILVER, { round: 0.4 })
      .paint(union(blob('3,26 9,25! 6,30 3,30'), dots('0,30 1,29')), 'orange0')
      .stamp(-2, 27, 'wi ii')
      .stamp(-10, 29, 'Y... #... ...Y ...#')
      .solid(oval(-15, 22, 2.4, 3.6), CORAL);
  },
  face: (figure) =>
    figure
      .solid(facet('-14,12 -23,16 -14,19'), GOLD, { bands: '3' })
      .paint(zigzags('-21,16 -14,16 -12,17'), 'skin1')
      .stamp(-13, 9, '......kkk ...kkkkk. kkkkwwwk. kwkkwwwk. kwkkwwwk. .kwwwek.. ..kkkk...'),
  wince: (figure) =>
    figure
      .solid(union(facet('-13,12 -23,10 -14,17'), facet('-13,15 -22,20 -13,19')), GOLD, { bands: '3' })
      .stamp(-12, 11, SHUT_EYE),
};

/** @type {Foe} */
export const drumOgre = {
  body(figure) {
    figure.solid(without(oval(0, 30, 27, 26), union(oval(0, 30, 25, 24), box(-32, 36, 64, 28))), GOLD, {
      bands: '2',
    });
    for (const [x, y] of points('-25,26 25,26 -20,10 20,10'))
      figure
        .solid(oval(x, y + 2, 6, 4.5), RED)
        .solid(oval(x, y - 2, 6, 3), CREAM, { bands: '332' })
        .stamp(x - 5, y + 2, 'y...yy...y .y.y..y.y. ..y....y..');
    figure
      .solid(both(blob('9,53 19,52 21,58 25,60 25,63! 11,63!')), AZURE)
      .pair(18, 61, 'w.w.w e.e.e')
      .solid(vase('0,24 14,28 22,36 23,44 19,54 0,57'), AZURE, { round: 0.6 })
      .solid(both(tube('13,31,1.6 11,39,1.6')), GOLD, { bands: '32' })
      .solid(tufted(0, 16, 15, 13, 11, 0.74), WHITE);
    for (const horn of eachSide(blob('4,12! 7,7 8,1! 12,7 10,14!'))) figure.solid(horn, GOLD);
    figure
      .solid(both(facet('10,19 17,17 12,26')), AZURE)
      .solid(vase('0,11 8,12 11,20 14,28 10,35 0,36'), AZURE, { round: 0.6 })
      .stamp(-3, 21, '..++.. .+++.- ++...- #-..-# .----.')
      .solid(oval(0, 49, 17, 14), RED)
      .solid(oval(0, 49, 13, 10.5), CREAM, { round: 0.3 })
      .paint(both(dots('4,37 10,39 14,44 15,49 14,54 10,59 4,61')), 'gold3')
      .solid(facet('0,41 7,41 2,47 7,47 -5,58 -2,50 -7,50'), GOLD, { bands: '332' });
    for (const stick of eachSide(union(tube('19,55,1.3 26,43,1.3'), oval(27, 42, 3.4))))
      figure.solid(stick, WOOD);
  },
  face: (figure) =>
    figure
      .pair(1, 14, '......www ...wwwwwe wwwweekk. eekkkYYk. .kYkkYyk. ..kkkkk..')
      .pair(0, 25, '........w.. .......kwk. kkkkkkkwwkk wwewwekwwk. ddddddkwek. drrrdddkk.. kkkkkkkk...'),
  wince: (figure) =>
    figure
      .pair(2, 16, SHUT_EYE)
      .pair(0, 26, 'kkkkkk.... wwewwekk.. ddddddddwk ddddddkwwk Prrdddkwek PPrrdddkk. kkkkkkkk..'),
};

/** @type {Foe} */
export const balloonBaron = {
  body(figure) {
    const envelope = vase('0,8 15,11 23,22 20,35 10,44 6,48! 0,48');
    figure
      .paint(both(zigzags('7,47 8,55', '13,42 10,55')), 'wood4')
      .glow(blob('0,48! 3,53 0,56 -3,53'), FIRE)
      .solid(envelope, CORAL, { bands: '2' })
      .plane(within(envelope, vase('0,6 13,11 20,22 17,35 7,46 0,48')), CREAM, 3)
      .plane(within(envelope, vase('0,6 10,11 16.5,22 14.5,35 6,46 0,48')), CORAL, 2)
      .plane(within(envelope, vase('0,6 7,11 13,22 11,35 4,46 0,48')), CREAM, 3)
      .plane(within(envelope, union(vase('0,6 2,9 4,17! 0,19!'), box(-2, 41, 4, 6))), CORAL, 2)
      .shade(edge(envelope, 5, 3))
      .lighten(within(envelope, oval(-13, 15, 5, 3)))
      .solid(box(-8, 45, 16, 3), GOLD, { bands: '343221' })
      .solid(facet('-10,56 10,56 8,63 -8,63'), WOOD, { bands: '33221' })
      .pair(0, 59, '--..--.. ..--..-- --..--..')
      .solid(box(-11, 55, 22, 2), GOLD, { bands: '343221' })
      .solid(both(blob('13,55! 17,59 15,62 12,61')), CREAM)
      .solid(facet('-2,1 11,2 9,10 -2,9'), IRON, { bands: '243211' })
      .paint(facet('-2,6 10,7 9,9 -2,8'), 'gold3')
      .solid(tube('-6,8,1.2 3,10,1.4 13,11,1.2'), IRON);
    for (const whisker of eachSide(tube('2,32,2 8,34,2.8 16,36,2.2 24,36,1.6 28,32,1.2 26,29,0.8')))
      figure.solid(whisker, WHITE);
    figure.solid(oval(0, 29, 3.6, 3.4), CORAL);
  },
  face: (figure) =>
    figure
      .stamp(-12, 20, 'kkk....... .kkkkkkk.. ......kkk. .kkkkkkk.. .kwwkkwk.. ..wwkkw... ...----...')
      .stamp(
        2,
        16,
        '..kkkkk... .kk...kkk. .......... ...aaaa... ..ayyyya.. .ayCwwCya. .ykkkkkky. .yCkkwCCy. .yCkkwCcy. .ayCCccya. ..ayyyyay. ...aaaa.y.',
      )
      .stamp(-3, 37, '.kkkk. k.rr.k'),
  wince: (figure) =>
    figure
      .pair(3, 21, SHUT_EYE)
      .stamp(21, 9, '..yyy.. .yCwCy. yCwCCcy yCCCccy .yCccy. ..yyy.. .y..... y......')
      .stamp(-3, 36, YELP),
};

/** @type {Foe} */
export const forecaster = {
  body(figure) {
    const canopy = without(
      blob('-31,22! -26,9 -10,3 8,3 22,7 30,14!'),
      union(oval(-23, 24, 8, 5), oval(-8, 21, 8, 5), oval(8, 19, 8, 5), oval(23, 17, 8, 5)),
    );
    figure
      .solid(tube('-13,14,1 -17,36,1 -21,58,1 -24,62,1.2 -28,60,1.2 -27,57,1.2'), SILVER, { bands: '31' })
      .solid(canopy, CORAL, { round: 0.5 })
      .solid(within(canopy, blob('-6,2! -14,10 -16,22! 0,20! -1,9')), WHITE, { bands: '332', isJoined: true })
      .solid(within(canopy, blob('-4,2! 10,8 16,18! 32,16! 20,2')), WHITE, { bands: '221', isJoined: true })
      .stamp(-6, 0, 'Yy ya aa')
      .solid(both(facet('1,61 9,61 8,73 2,73')), BLUE, { bands: '3221' })
      .solid(both(blob('2,71! 8,71! 9,75 14,77 14,79! 2,79!')), GOLD)
      .solid(vase('0,44 8,45 15,47! 12,55 11,63! 3,64! 0,61!'), TEAL, { round: 0.6 })
      .solid(facet('-6,45 6,45 0,59'), WHITE, { bands: '32' })
      .shade(both(zigzags('8,46 9,50 6,51 0,61')), 2)
      .solid(facet('-2,47 2,47 1,49 3,55 0,59 -3,55 -1,49'), RED, { bands: '32' })
      .stamp(-12, 50, 'y.y.y .yYy. yYYyy .yyO. y.y.y')
      .solid(both(oval(10, 35, 2, 3)), TAN)
      .solid(vase('0,22 8,24 10,33 9,42 5,47 0,47'), TAN, { round: 0.5 })
      .solid(blob('-10,33! -12,25 -13,19! -7,19 2,18 10,22 10,33! 7,27 0,26 -7,28'), GOLD)
      .shade(strokes('-9,22 -3,22 4,22 8,25', '-8,25 -2,24'))
      .stamp(-1, 34, '+- +- ##')
      .paint(
        zigzags(
          '16,38 15,41',
          '21,39 20,42',
          '26,38 25,41',
          '18,45 17,48',
          '24,46 23,49',
          '20,53 19,56',
          '26,54 25,57',
          '22,63 21,66',
          '24,71 23,74',
        ),
        'blue5',
      )
      .paint(oval(23, 78, 7, 2), 'blue4')
      .stamp(19, 75, 'C.....C .C...C. ..CCC..');
    billow(figure, '21,26,5.5 16,31,4 27,30,4 21,32,4.5', STONE);
  },
  face: (figure) =>
    figure
      .stamp(-8, 29, '.###......####.. #...#........... .kkkk........... kwwbk......kkkk. .wwbk.....k....k')
      .stamp(
        -7,
        37,
        '#............# .############. .#wwwwwwwwww#. ..#weweweww#.. ...#wwwwww#... ....######....',
      )
      .stamp(17, 27, 'kk....kk wkk..kkw wwk..kww ........ ...kk... ..k..k..'),
  wince: (figure) =>
    figure
      .pair(2, 30, SMALL_SHUT_EYE)
      .stamp(-5, 38, GRIMACE)
      .stamp(17, 27, '.k....k. k.k..k.k ........ .kkkkkk. ..kPPk.. ...kk...'),
};
