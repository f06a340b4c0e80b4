// Events that have stood where they are for a long time.
import {
  blob,
  both,
  box,
  discs,
  dots,
  facet,
  flipped,
  moved,
  oval,
  points,
  tube,
  union,
  within,
  without,
  zigzags,
} from '../foes/forms.js';
import {
  BLUE,
  CREAM,
  GOLD,
  GREEN,
  ICE,
  IRON,
  LIME,
  RED,
  SILVER,
  STONE,
  WHITE,
  WOOD,
} from '../foes/materials.js';
import { FLAT, FLESH, RING, TWINKLE, largeHand } from './props.js';

const CRAB = `
R.R.......R.R
RRr..kkk..RRr
rRm.kkykk.rRm
.m..wk.wk..m.
.m..wk.wk..m.
.mmRRRRRRrmm.
..RRRRRrrrm..
..Rrrkkkrrm..
.m.mrrrrmm.m.
.m.m.....m.m.`;
const POINTER = union(
  blob('0,0! 8,0! 9,3 8,7! 2,7 0,6!'),
  tube('4,1.5,1.5 14,1.5,1.5'),
  tube('2,0,1.2 5,-2,1.1'),
);

/** @type {Record<string, import('./index.js').Vignette>} */
export const LANDMARKS = {
  wishing_well: {
    light: 'moon',
    draw: (figure) =>
      figure
        .solid(both(box(7, 9, 2, 12)), WOOD, FLAT)
        .solid(facet('-6,3 6,3 13,10 -13,10'), RED, FLAT)
        .shade(box(-12, 6, 24, 1))
        .paint(box(0, 11, 1, 3), 'wood4')
        .stamp(-1, 14, 'ess ess')
        .solid(union(box(-10, 21, 20, 6), oval(0, 27, 10, 3), oval(0, 21, 10, 3.5)), STONE, {
          bands: '23221',
        })
        .shade(
          zigzags(
            '-10,25 -5,26 4,26 9,25',
            '-4,24 -4,26',
            '4,24 4,26',
            '0,27 0,29',
            '-7,26 -7,28',
            '7,26 7,28',
          ),
          2,
        )
        .paint(oval(0, 21, 8, 2.2), 'ink0')
        .pair(2, 20, 'CC cc'),
  },
  fairy_ring: {
    light: 'leaf',
    draw(figure) {
      figure.paint(oval(0, 23, 14, 7), 'green1').paint(oval(0, 23, 8, 3.5), 'green3');
      for (const [x, y, radius] of points('-4,13,3 4,13,3 -11,17,3.5 11,17,3.5 -7,24,4.5 7,24,4.5')) {
        figure
          .solid(box(x - 1, y, 2, radius > 4 ? 5 : 4), CREAM, FLAT)
          .solid(within(oval(x, y + 1, radius, radius + 0.5), box(-16, 0, 32, y + 1)), RED)
          .stamp(x - 2, y - 2, '.w.. ...w');
      }
      figure.stamp(-2, 3, '..YY ..Y. ..Y. YYY. YY..').stamp(-11, 7, TWINKLE).stamp(7, 4, TWINKLE);
    },
  },
  fingerpost: {
    light: 'moon',
    draw: (figure) =>
      figure
        .solid(union(...discs('10,26,5 14,23,4 5,28,3')), GREEN)
        .stamp(9, 23, 'y..y')
        .solid(box(-2, 3, 3, 26), WOOD, { bands: '321' })
        .solid(moved(POINTER, -2, 6), FLESH, FLAT)
        .solid(box(-5, 6, 3, 7), WHITE, FLAT)
        .stamp(3, 9, '#### .... ###.')
        .solid(flipped(moved(POINTER, -1, 17)), FLESH, FLAT)
        .solid(box(1, 17, 3, 7), WHITE, FLAT)
        .stamp(-8, 20, '#### .... .###'),
  },
  the_plug: {
    light: 'deep',
    draw(figure) {
      figure
        .solid(oval(-6, 26, 9, 3.5), SILVER, FLAT)
        .solid(union(oval(-6, 24, 6, 3), oval(-6, 21, 7.5, 3)), IRON, FLAT)
        .plane(oval(-6, 20.5, 6.5, 2), IRON, 2);
      for (const [x, y] of points('-6,18 -7,13 -6,8 -4,3'))
        figure.solid(without(oval(x, y, 2, 3), box(x - 1, y - 1, 2, 2)), GOLD, FLAT);
      figure.stamp(2, 17, CRAB).stamp(7, 7, '.C. C.C .C.').paint(dots('11,4 -11,11 10,13'), 'cyan3');
    },
  },
  green_fingers: {
    light: 'leaf',
    draw: (figure) =>
      figure
        .solid(box(-1, 20, 3, 8), GREEN)
        .solid(both(blob('1,27! 5,22 13,21! 9,26')), GREEN)
        .solid(largeHand(-1, 2), LIME, FLAT)
        .shade(zigzags('0,22 0,14', '0,19 -3,16', '0,18 4,15'))
        .stamp(-7, 9, 'yry')
        .stamp(-3, 7, 'yCy')
        .stamp(1, 9, 'yVy')
        .stamp(5, 10, 'ywy')
        .solid(oval(0, 31, 9, 3), WOOD),
  },
  frozen_final: {
    light: 'snow',
    draw: (figure) =>
      figure
        .solid(facet('-14,8 -10,4 14,4 14,25 11,29 -14,29'), ICE, FLAT)
        .paint(box(-13, 9, 24, 19), 'blue4')
        .paint(zigzags('-14,8 10,8 13,5', '11,8 11,28'), 'slate5')
        .solid(both(box(9, 18, 4, 5)), BLUE, FLAT)
        .solid(both(oval(6.5, 20, 3.5, 4)), FLESH)
        .pair(3, 19, '### ... ###')
        .stamp(-2, 11, RING)
        .paint(zigzags('-12,14 -8,10', '-12,17 -6,11', '3,27 5,25'), 'cyan3'),
  },
};
