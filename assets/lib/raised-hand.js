// An upright hand at any size, for statues, holograms and illustrations.
import { Pixels } from './pixels.js';
import { modelled, stroke } from './scenery.js';

/** @typedef {'rock' | 'paper' | 'scissors'} Throw */

const KNUCKLES = [
  [13, 27],
  [18.4, 26],
  [23.8, 26.5],
  [29, 28.5],
];

/** Where each finger ends, or null where it is curled. */
const FINGERTIPS = {
  rock: [null, null, null, null],
  paper: [
    [9.5, 8],
    [18, 4],
    [26, 6],
    [34, 13],
  ],
  scissors: [[8, 6], [22, 4], null, null],
};

/**
 * The hand is 40×56 at scale 1, palm forward, with its wrist on the bottom edge.
 * @param {Throw} shape
 * @param {number} scale
 * @param {string[]} tones outline, shadow, base and light
 */
export function raisedHand(shape, scale, tones) {
  const blank = () => new Pixels(Math.ceil(40 * scale), Math.ceil(56 * scale));
  /** @type {(points: number[][]) => number[][]} */
  const scaled = (points) => points.map(([x, y]) => [x * scale, y * scale]);
  /** @type {(picture: Pixels, points: number[][], radius: number, colour?: string) => Pixels} */
  const limb = (picture, points, radius, colour = tones[2]) =>
    stroke(picture, scaled(points), Math.max(radius * scale, 0.7), colour);

  const palm = limb(
    blank(),
    [
      [17, 31],
      [25, 31],
      [24, 39],
      [17, 39],
      [17, 31],
    ],
    6.6,
  );
  limb(
    palm,
    [
      [20.5, 42],
      [20.5, 58],
    ],
    7,
  );
  const curled = [];
  for (const [finger, tip] of FINGERTIPS[shape].entries()) {
    const [x, y] = KNUCKLES[finger];
    if (tip) limb(palm, [[x, y], tip], finger === 3 ? 2.3 : 2.6);
    else
      curled.unshift(
        limb(
          blank(),
          [
            [x, y - 4],
            [x - 0.5, y + 5],
          ],
          2.7,
        ),
      );
  }
  if (shape === 'paper')
    limb(
      limb(
        palm,
        [
          [14, 41],
          [9, 36],
        ],
        4,
      ),
      [
        [8, 35],
        [4, 27],
      ],
      2.7,
    );
  else
    curled.push(
      limb(
        limb(
          blank(),
          [
            [13, 41],
            [10, 35],
          ],
          3.4,
        ),
        [
          [10, 34],
          [20, 34.5],
        ],
        2.7,
      ),
    );

  const hand = modelled(palm, tones, Math.ceil(2 * scale));
  limb(
    hand,
    [
      [15, 34],
      [19, 38],
      [20, 44],
    ],
    0,
    tones[1],
  );
  limb(
    hand,
    [
      [19, 32],
      [24, 33],
      [28, 32],
    ],
    0,
    tones[1],
  );
  for (const digit of curled) hand.draw(modelled(digit, tones, Math.ceil(scale)));
  return hand;
}
