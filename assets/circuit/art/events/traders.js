// Events that are open for business.
import {
  blob,
  box,
  dots,
  edge,
  facet,
  oval,
  strokes,
  tube,
  tufted,
  union,
  without,
  zigzags,
} from '../foes/forms.js';
import {
  BLUE,
  COAL,
  CORAL,
  CREAM,
  GOLD,
  IRON,
  LIME,
  PINK,
  RED,
  SILVER,
  TEAL,
  WHITE,
  WOOD,
} from '../foes/materials.js';
import { FLAT, FLESH, TWINKLE, largeHand, smallHand } from './props.js';

/** @type {Record<string, import('./index.js').Vignette>} */
export const TRADERS = {
  lost_property: {
    light: 'alley',
    draw: (figure) =>
      figure
        .solid(union(smallHand(1, 3), box(-1, 13, 5, 7)), WHITE, FLAT)
        .solid(smallHand(-8, 10), RED, FLAT)
        .solid(union(oval(8, 15, 3.5, 5), tube('12.5,15,1.2 10,18,1.2')), TEAL)
        .solid(box(-13, 20, 26, 10), WOOD, FLAT)
        .shade(union(box(-13, 23, 26, 1), box(-13, 26, 26, 1)), 2)
        .solid(box(-3, 22, 7, 7), CREAM, FLAT)
        .stamp(-1, 22, 'kkk ..k .kk .k. ... .k.')
        .paint(strokes('8,3 10,5 10,7', '-5,3 -7,5'), 'slate3'),
  },
  palm_reader: {
    light: 'parlour',
    draw: (figure) =>
      figure
        .solid(largeHand(-2, 3), FLESH, FLAT)
        .solid(box(-6, 24, 11, 8), TEAL, { bands: '3221' })
        .stamp(-5, 15, '..#####.. .#wtktw#. #wwtktww# .#wwtww#. ..#####..')
        .solid(tube('13,14,1.2 9,24,1.2'), RED)
        .stamp(7, 25, '.w r.')
        .stamp(-13, 5, TWINKLE)
        .stamp(10, 4, TWINKLE),
  },
  claw_machine: {
    light: 'alley',
    draw: (figure) =>
      figure
        .solid(box(-11, 2, 22, 28), PINK, FLAT)
        .paint(box(-9, 7, 18, 16), 'cyan0')
        .stamp(-9, 4, 'Y.y.Y.y..y.Y.y.Y.y')
        .paint(box(-1, 7, 1, 3), 'slate3')
        .solid(
          union(
            oval(-0.5, 11.5, 3.5, 2),
            zigzags('-4,12 -5,14 -4,16', '-2,12 -2,16', '0,12 0,16', '2,12 3,14 2,16'),
          ),
          FLESH,
          FLAT,
        )
        .stamp(-9, 19, '............gG.... .rR...yY...gggg.V. rrrr.y..yBB.ggVVVv rrrrBayyaBBbyYVVvv')
        .paint(zigzags('5,10 7,8', '5,13 8,10'), 'cyan2')
        .stamp(-8, 24, 'kkkkk......rR.. kkkkk..y...rr.. kkkkk..a...e... kkkkk.....kkk..'),
  },
  nail_bar: {
    light: 'parlour',
    draw: (figure) =>
      figure
        .solid(blob('-6,16! 2,16! 6,22 5,29! -9,29! -10,22'), RED)
        .solid(facet('-4,3 0,3 1,15 -5,15'), IRON, { bands: '2410' })
        .solid(box(-5, 14, 6, 2), GOLD, FLAT)
        .stamp(-6, 21, 'k......k .kkkkkk. .ww..ww. .w....w.')
        .stamp(-8, 18, '.f f. f.')
        .solid(blob('9.5,6! 12,12 9.5,14.5 7,12'), CORAL)

        .paint(union(oval(10, 28.5, 4, 1.5), dots('9,22 9,23')), 'red2'),
  },
  magpie: {
    light: 'deep',
    draw: (figure) =>
      figure
        .solid(facet('4,17 14,7 15,11 8,21'), BLUE)
        .solid(union(oval(1, 18, 7, 6), oval(-3, 9, 4.5)), COAL)
        .solid(oval(-2, 19, 3.5, 4), WHITE, { isJoined: true })
        .solid(blob('1,13 6,14 9,20! 3,19'), BLUE)
        .paint(zigzags('2,14 5,16'), 'slate5')
        .solid(facet('-7,8 -13,10 -7,11'), SILVER)
        .stamp(-5, 7, 'ww wk')
        .stamp(-13, 11, '.yy. y..y y..a .aa. .Cc.')
        .solid(blob('-12,23! 12,23! 8,29 -8,29'), WOOD)
        .shade(zigzags('-11,24 -3,27', '-4,24 5,28', '3,26 11,24'), 2)
        .stamp(5, 21, 'rR.yY')
        .stamp(-10, 21, 'gG'),
  },
  knuckle_sandwich: {
    light: 'deep',
    draw: (figure) =>
      figure
        .solid(blob('-12,24! 12,24! 10,28 -10,28'), GOLD)
        .solid(tufted(0, 23, 14, 2.5, 9), LIME)
        .solid(tube('-7.5,14,2.2 -7.5,20,2.2'), FLESH)
        .solid(tube('-2.5,14,2.2 -2.5,21,2.2'), FLESH)
        .solid(tube('2.5,14,2.2 2.5,21,2.2'), FLESH)
        .solid(tube('7.5,14,2.2 7.5,20,2.2'), FLESH)
        .stamp(1, 17, 'yCca')
        .solid(box(-12, 12, 24, 2), RED, FLAT)
        .solid(blob('-12,12! -9,6 0,3 9,6 12,12!'), GOLD)
        .paint(dots('-5,7 0,5 3,8 6,7 -1,9'), 'slate5'),
  },
  second_hand: {
    light: 'parlour',
    draw: (figure) =>
      figure
        .solid(without(oval(0, 4.5, 3), oval(0, 4.5, 1.4)), GOLD)
        .solid(oval(-1, 18, 11), GOLD)
        .plane(oval(-1, 18, 8.5), WHITE, 3)
        .shade(edge(oval(-1, 18, 8.5), -1, -1))
        .paint(dots('-1,11 -1,25 -8,18 6,18 -6,13 4,13 -6,23 4,23'), 'slate1')
        .paint(zigzags('-1,18 -5,16', '-1,18 -1,13'), 'ink0')
        .paint(zigzags('-1,18 3,22'), 'red2')
        .paint(strokes('2,4 8,5 11,10'), 'slate4')
        .solid(facet('11,9 14,12 14,19 8,19 8,12'), CREAM, FLAT)
        .stamp(10, 13, 'rr r. .r rr'),
  },
};
