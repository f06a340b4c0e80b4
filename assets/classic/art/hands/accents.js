// Comic-book marks of speed and dismay around the poses that need them.
import { Pixels } from '../../../lib/pixels.js';

const SWEAT = Pixels.fromGrid(
  `
  ...kkk.
  ..kWWBk
  .kWWBbk
  .kWBBbk
  kBBbbk.
  kbkkk..
  .k.....`,
  { k: 'blue0', W: 'slate5', B: 'blue5', b: 'blue4' },
);

/** @type {(hand: Pixels, lines: number[][]) => Pixels} Lines are [fromX, fromY, toX, toY]. */
function withStreaks(hand, lines) {
  const streaks = new Pixels(hand.width, hand.height);
  for (const [fromX, fromY, toX, toY] of lines) streaks.line(fromX, fromY, toX, toY, 'slate5');
  return streaks.outlined('ink1').draw(hand);
}

/** @type {Record<string, (hand: Pixels) => Pixels>} */
const ACCENTS = {
  rock_hit: (hand) =>
    withStreaks(hand, [
      [17, 2, 32, 5],
      [9, 7, 21, 9],
      [6, 41, 20, 43],
      [21, 45, 31, 46],
    ]),
  scissors_hit: (hand) =>
    withStreaks(hand, [
      [52, 4, 52, 8],
      [61, 6, 58, 9],
      [52, 32, 52, 36],
      [58, 31, 61, 34],
    ]),
  flinch: (hand) => hand.draw(SWEAT, 44, 2).draw(SWEAT, 54, 10),
};

/** @type {(pose: string, hand: Pixels) => Pixels} */
export function withAccents(pose, hand) {
  return ACCENTS[pose]?.(hand) ?? hand;
}
