import { grid, halfTurned, repainted, solid } from '../../../lib/icon-kit.js';

const CIRCLING_ARROW = grid`
  ......WWWCCC
  ....WWCCCCCCCC...C
  ...WCCcccccccCC.Cc
  ..WCcccddddcccCCcc
  ..Cccdd....ddccccc
  .CCcd........Cccccd
  .Cccd.......Ccccccd
  .cdd.......dddddddd`;

export const UNIVERSAL = {
  changed_my_mind: [
    solid(0, 1, CIRCLING_ARROW),
    solid(0, 11, repainted(halfTurned(CIRCLING_ARROW), 'dcCW', 'HOoq')),
  ],
};
