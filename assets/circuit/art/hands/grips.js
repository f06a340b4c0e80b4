// The three signs and the player's two other poses as a bout shows them, with room on each finger for ring bands of 9×5.
import { Pixels } from '../../../lib/pixels.js';
import { HORNS, PAPER, ROCK, SCISSORS, TRIDENT } from './grip-grids.js';
import { LEGEND } from './tones.js';

export const [WIDTH, HEIGHT] = [56, 72];
export const CUFF_AT = { x: 17, y: 64 };

const CUFF = Pixels.fromGrid(
  `
  .kkkkkkkkkkkkkkkkkkkkkkkkkk.
  kgGGGGGGGGGGGGGGGGGGgGgggggk
  kdccccddddddgGGgdddddddddddk
  kcCCCCCccccgGCcGgcccccdddddk
  kcCCCCCccccgGcdGgcccccdddddk
  kcCCCCccccccgGGgcccccddddddk
  kgGGGGGGGGGgggggGGGGgGgggggk
  kkkkkkkkkkkkkkkkkkkkkkkkkkkk`,
  LEGEND,
);

/** Knuckles are in the order of the notes (index.js), and a dash is one that the pose hides. */
const POSES = {
  rock: {
    grid: ROCK,
    knuckles: '18,34 27,33 36,34 45,36 18,28 27,27 36,28 45,30 - - - - - - 8,46 7,40',
  },
  paper: {
    grid: PAPER,
    knuckles: '19,33 28,32 37,33 46,37 18,26 28,25 38,26 48,30 17,19 28,18 39,19 50,23 28,11 40,12 7,44 5,38',
  },
  scissors: {
    grid: SCISSORS,
    knuckles: '18,32 28,32 37,33 46,36 15,25 30,25 - - 13,18 32,18 - - 33,11 - 9,47 8,41',
  },
  horns: {
    grid: HORNS,
    knuckles: '18,32 28,31 37,33 46,37 15,25 - - 48,30 13,18 - - 50,23 - - 9,47 8,41',
  },
  trident: {
    grid: TRIDENT,
    knuckles: '18,32 28,32 37,33 46,36 15,25 28,25 38,26 - 13,18 28,18 39,19 - 28,11 40,12 9,47 8,41',
  },
};

export const GRIPS = Object.entries(POSES).map(([pose, { grid, knuckles }]) => {
  const hand = Pixels.fromGrid(grid, LEGEND);
  const picture = new Pixels(WIDTH, HEIGHT)
    .draw(hand, 0, CUFF_AT.y - hand.height)
    .outlined(LEGEND.k)
    .draw(CUFF, CUFF_AT.x, CUFF_AT.y);
  return { pose, picture, knuckles: knuckles.replaceAll('-', '-1 -1').replaceAll(',', ' ') };
});
