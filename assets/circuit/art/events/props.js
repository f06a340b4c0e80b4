// What several vignettes share.
import { blob, box, moved, tube, union } from '../foes/forms.js';
import { material } from '../foes/materials.js';

/** @typedef {import('../foes/forms.js').Form} Form */

export const FLESH = material('skin1 skin5 skin6 skin7 skin8');
export const FLAT = { round: 0.35 };

/** @type {(x: number, y: number) => Form} A raised hand, 20 by 21, from the middle of its top edge. */
export const largeHand = (x, y) =>
  moved(
    union(
      ...['-4.5,3.5,1.6 -4.5,12,1.6', '-0.5,1.5,1.6 -0.5,12,1.6', '3.5,2.5,1.6 3.5,12,1.6'].map(tube),
      ...['7.5,5.5,1.6 7.5,12,1.6', '-10,11,1.5 -8,15,1.8 -4,18,2'].map(tube),
      blob('-6,10! 9,11! 9,16 6,21! -3,21! -6,17'),
    ),
    x,
    y,
  );

/** @type {(x: number, y: number) => Form} A raised hand, 11 by 11, with three fingers so that each can be seen. */
export const smallHand = (x, y) =>
  moved(
    union(
      box(-3, 1, 2, 5),
      box(0, 0, 2, 6),
      box(3, 1, 2, 5),
      tube('-5,6,1 -2,9,1.2'),
      blob('-3,5! 5,5! 5,8 3,11! -2,11!'),
    ),
    x,
    y,
  );

export const TWINKLE = '.Y. YwY .Y.';
export const RING = '.cC. .yY. y..y a..y .aa.';
