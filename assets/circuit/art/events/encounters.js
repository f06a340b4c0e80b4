// Events in which you meet somebody, or part of somebody.
import {
  blob,
  both,
  box,
  discs,
  facet,
  flipped,
  oval,
  strokes,
  tube,
  tufted,
  union,
  within,
  without,
  zigzags,
} from '../foes/forms.js';
import {
  BLUE,
  CORAL,
  CREAM,
  FIRE,
  GOLD,
  IRON,
  RED,
  SILVER,
  SNOW,
  STONE,
  WHITE,
  WOOD,
} from '../foes/materials.js';
import { FLAT, FLESH, TWINKLE, largeHand, smallHand } from './props.js';

/** @type {Record<string, import('./index.js').Vignette>} */
export const ENCOUNTERS = {
  thumb_war: {
    light: 'ember',
    draw: (figure) =>
      figure
        .solid(tube('0,10,5.5 0,26,6'), FLESH)
        .solid(union(within(oval(0, 10, 7.5, 7), box(-8, 0, 16, 10)), box(-10, 9, 20, 2)), IRON)
        .stamp(-2, 5, '.y. yyy .y.')
        .pair(1, 13, '.kkk wk.. wk..')
        .pair(0, 17, 'sss...s sssssss ..ssss.')
        .solid(oval(-11, 25, 6, 3), WOOD)
        .solid(oval(11, 25, 6, 3), WOOD)
        .solid(oval(0, 25, 6, 3), WOOD)
        .solid(oval(-6, 30, 6, 3), WOOD)
        .solid(oval(6, 30, 6, 3), WOOD),
  },
  left_hanging: {
    light: 'alley',
    draw: (figure) =>
      figure
        .paint(zigzags('15,0 6,9', '15,8 7,14', '9,0 4,4', '9,1 11,4 14,5', '6,3 9,7 11,11 14,12'), 'slate2')
        .solid(largeHand(-2, 3), FLESH, FLAT)
        .shade(strokes('-4,16 0,17 4,16'))
        .solid(box(-6, 24, 11, 8), BLUE, { bands: '3221' })
        .solid(box(-7, 23, 13, 2), WHITE, FLAT)
        .paint(zigzags('11,12 11,19'), 'slate3')
        .stamp(9, 20, 'e.e.e .ere. e.e.e'),
  },
  shadow_rabbit: {
    light: 'lamp',
    draw: (figure) =>
      figure
        .paint(oval(0, 14, 13, 12), 'gold2')
        .paint(oval(-0.5, 13.5, 11, 10), 'gold4')
        .paint(
          union(
            oval(-2, 16, 6, 4),
            tube('0,13,1.5 -1,8,2 -2,4,1'),
            tube('2,14,1.5 5,9,2 7,6,1'),
            tube('2,18,3.5 5,27,5'),
            tube('0,22,1.2 -5,22,1'),
          ),
          'ink1',
        )
        .stamp(-4, 14, 'rr .r')
        .solid(box(-12, 24, 3, 6), WHITE)
        .stamp(-12, 20, '.o. .yo oYo'),
  },
  monkeys_paw: {
    light: 'leaf',
    draw: (figure) =>
      figure
        .solid(oval(0, 28, 12, 3), RED)
        .solid(union(tufted(1, 21, 10, 8, 13, 0.7), oval(1, 18, 8, 5)), WOOD)
        .solid(tube('-5,15,2 -6,9,1.8 -4,4,1.6'), STONE)
        .solid(tube('-1,13,1.7 -1,17,1.6'), STONE)
        .solid(tube('3,13,1.7 3,17,1.6'), STONE)
        .solid(tube('7,14,1.6 7,17,1.5'), STONE)
        .solid(tube('-7,18,1.8 -3,21,1.6 0,20,1.5'), STONE)
        .stamp(-7, 2, '...Y ..YY .... .... .... .... --.. .... .... --..')
        .stamp(3, 4, TWINKLE)
        .stamp(-13, 11, TWINKLE),
  },
  wrong_ring: {
    light: 'alley',
    draw: (figure) =>
      figure
        .solid(blob('-5,14! 5,14! 9,22 10,28! -10,28! -9,22'), RED)
        .solid(oval(0, 21, 4.5), WHITE, FLAT)
        .stamp(-3, 18, '..kk.. k....k ..rr.. k.rr.k ...... ..kk..')
        .solid(union(tube('-8,9,2 0,6,1.8 8,7,2'), oval(-9, 11, 3.5, 2.5), oval(9, 9.5, 3.5, 2.5)), RED)
        .paint(zigzags('-13,6 -11,4', '-8,4 -7,2', '11,4 13,2', '12,15 14,16', '-14,16 -12,15'), 'gold3')
        .paint(strokes('10,26 12,24 13,21'), 'slate3')
        .stamp(12, 19, 'o.o'),
  },
  rock_appeal: {
    light: 'lamp',
    draw: (figure) =>
      figure
        .solid(box(4, 4, 10, 14), WHITE, FLAT)
        .paint(zigzags('6,6 11,6', '6,9 11,9', '6,11 11,11'), 'slate1')
        .stamp(10, 14, 'rr rr')
        .solid(facet('-13,16 -10,9 -3,6 4,9 7,16 6,24 -12,24'), STONE)
        .stamp(
          -9,
          11,
          'kk......kk ..kk..kk.. .wwk..kww. .wwk..kww. .......... .......... ...kkkk... ..k....k..',
        )
        .solid(box(-14, 24, 28, 8), WOOD, FLAT)
        .shade(union(...[-10, -4, 2, 8].map((x) => box(x, 26, 2, 6))), 2)
        .solid(box(-15, 22, 30, 2), GOLD, FLAT),
  },
  scissors_funeral: {
    light: 'moon',
    draw: (figure) =>
      figure
        .solid(blob('-13,28! -13,15 -7,9 -1,15 -1,28!'), STONE, FLAT)
        .stamp(-10, 13, '..##.. ###### ..##.. ..##.. ...... ...... ###### ...... .####.')
        .solid(facet('4,2 8,6 10,13 10,20 5,20'), SILVER, { bands: '4321' })
        .solid(without(oval(8, 24, 5), oval(8, 24, 2.4)), RED)
        .stamp(5, 11, '.k.k .k.k .B.. .... B... B...')
        .stamp(-9, 25, '.P..y. PwPywy .Pg.y. ..gg..'),
  },
  boxing_glove: {
    light: 'alley',
    draw: (figure) =>
      figure
        .paint(union(box(-16, 13, 32, 1), box(-16, 20, 32, 1)), 'slate3')
        .paint(union(box(-16, 14, 32, 1), box(-16, 21, 32, 1)), 'blue3')
        .solid(blob('-6,7 1,3 9,5 11,14 7,23! -4,23! -7,15'), RED)
        .solid(tube('-9,14,2.8 -5,20,2.5'), RED)
        .solid(box(-5, 23, 13, 6), WHITE, FLAT)
        .stamp(-1, 24, 'a...a .a.a. ..a.. .a.a.')
        .stamp(
          -2,
          9,
          '.......vv. .wk...vvvv .wk...kkkv .......vv. .......... .k......k. ..kwkwwk.. ...kkkk...',
        ),
  },
  pinky_promise: {
    light: 'parlour',
    draw: (figure) =>
      figure
        .solid(tube('0,9,4 0,28,4.5'), FLESH)
        .solid(oval(0, 5.5, 5.5, 3), WHITE)
        .solid(both(oval(6, 8, 2.4, 2)), WHITE)
        .solid(both(oval(6.5, 12, 2.4, 2)), WHITE)
        .solid(both(oval(7, 16, 2.4, 2)), WHITE)
        .pair(0, 11, '.kk .k. ... ... #..')
        .paint(
          union(box(-5, 22, 10, 2), strokes('4,22 9,19 11,21 5,23 9,27 15,25', '-5,23 -9,26 -15,23')),
          'red2',
        )
        .paint(box(-4, 22, 5, 1), 'red3'),
  },
  piano_duet: {
    light: 'alley',
    draw: (figure) =>
      figure
        .solid(box(-15, 14, 30, 16), WOOD, FLAT)
        .paint(box(-14, 19, 28, 9), 'slate5')
        .paint(box(2, 19, 12, 9), 'slate3')
        .paint(union(...[-11, -7, -3, 1, 5, 9].map((x) => box(x, 19, 1, 9))), 'slate1')
        .paint(union(...[-12, -8, 0, 4, 8].map((x) => box(x, 19, 3, 5))), 'ink0')
        .solid(
          union(
            oval(-6, 11, 5, 3.5),
            ...[
              '-10,12,1.3 -12,15,1 -12,20,1',
              '-8,13,1 -8,21,1',
              '-5,13,1 -5,19,1',
              '-3,12,1.3 -1,15,1 -1,21,1',
            ].map(tube),
          ),
          FLESH,
          FLAT,
        )
        .solid(box(-9, 5, 7, 3), WHITE, FLAT)
        .stamp(-9, 16, 'yy')
        .stamp(5, 3, '..CCCCC ..C...C ..C...C ..C...C CCC.CCC CC..CC.'),
  },
  seance: {
    light: 'parlour',
    draw: (figure) =>
      figure
        .solid(both(blob('5,24! 5,15 9,10 13,14 14,24!')), SNOW)
        .solid(blob('-5,23! -5,8 0,3 5,8 5,23!'), SNOW)
        .pair(0, 8, '.kk .kk ... k.. k..')
        .pair(7, 14, 'k..k k..k')
        .solid(box(-2, 27, 4, 5), WOOD)
        .solid(oval(0, 25, 13, 3), RED, FLAT)
        .solid(box(-1, 20, 2, 5), CREAM)
        .stamp(-1, 16, '.o oy yY'),
  },
  hot_potato: {
    light: 'ember',
    draw: (figure) =>
      figure
        .glow(blob('-10,16 -10,7! -6,9 -3,1! 1,6! 6,2! 7,8 11,6! 10,16 0,20'), FIRE)
        .solid(blob('-8,15 -5,10 2,9 8,11 7,17 -2,20'), GOLD)
        .stamp(-4, 12, '.....#... #........ ........# ...#..... .........')
        .solid(union(smallHand(9, 21), flipped(smallHand(9, 21))), CORAL, FLAT),
  },
  conductor: {
    light: 'alley',
    draw: (figure) =>
      figure
        .solid(union(...discs('-9,7,4.5 -2,5,4.5 6,6,4.5 11,8,3 0,8,3')), STONE)
        .pair(1, 5, '..kk kww. .wk.')
        .stamp(
          5,
          11,
          '...YYyy. ..YYyy.. ..Yyy... .YYyyyy. .YYYyy.. ...Yy... ..Yy.... ..Yy.... .Yy..... .Y...... Y.......',
        )
        .solid(union(box(-7, 23, 2, 6), box(-10, 28, 8, 1)), IRON)
        .solid(facet('-13,15 -1,15 1,23 -12,23'), WHITE, FLAT)
        .stamp(-11, 16, '..kk...kk. ..k....k.. ..k....k.. kkk..kkk.. kk...kk...')
        .paint(zigzags('2,28 11,25'), 'slate5')
        .stamp(11, 21, '.s s. .s .o'),
  },
};
