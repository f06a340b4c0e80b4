// The open hand of the ring editor, whose knuckles lie on a grid of 30-pixel tap targets.
import { paintHand } from './flesh.js';

/** @type {import('./flesh.js').Frame} */
const FRAME = {
  width: 160,
  height: 160,
  rims: [
    ['s', 2, 1],
    ['h', 7, 2],
    ['b', -2, 0],
    ['L', -7, -3],
  ],
};

const ROWS = [113, 83, 53, 23];
const FINGERS = [
  { x: 53, tip: 18, rows: 3, radius: 12.5 },
  { x: 83, tip: 1, rows: 4, radius: 12.5 },
  { x: 113, tip: 3, rows: 4, radius: 12.5 },
  { x: 143, tip: 29, rows: 3, radius: 11.8 },
];
const THUMB_KNUCKLES = [18, 128, 18, 98];

/** @typedef {(typeof FINGERS)[number]} Finger */

/** It tapers, and swells at the joints between the rows. */
function spine(/** @type {Finger} */ { x, tip, rows, radius }) {
  const shaft = ROWS.slice(0, rows - 1).flatMap((y, row) => [
    [y, radius - 0.4 - row * 0.5],
    [y - 15, radius + 0.4 - row * 0.7],
  ]);
  return [[140, radius + 2], ...shaft, [tip + radius - 2, radius - 2]]
    .map(([y, size]) => `${x + 0.5},${y},${size}`)
    .join(' ');
}

/** @type {(x: number, y: number, marks: string[]) => string[]} */
const placed = (x, y, marks) =>
  marks.map((mark) =>
    mark.replace(/(-?[\d.]+),(-?[\d.]+)/g, (_, right, down) => `${x + Number(right)},${y + Number(down)}`),
  );

const NAIL = [
  's fill -6,3 -4,0 5,0 7,3 7,9 4,13 -3,13 -6,9',
  'b fill -5,3 -3,1 4,1 6,3 6,9 3,12 -2,12 -5,9',
  'L fill -5,3 -3,1 4,1 6,3! 2,4! 1,9 -3,10 -5,8',
];
const JOINT = ['h line -5,-2 0,-3 5,-2', 's line -7,0 0,0 7,0', 'h line -5,2 0,3 5,2'];

export const BIG_HAND = paintHand(
  [
    {
      slabs: [
        '41,126! 53,126! 64,127! 68,130 73,126! 94,126! 98,130 103,127! 124,128! 128,133 133,130! 156,130! 156,146 151,170! 34,170! 20,154 9,138! 30,130! 35,139 39,136',
      ],
      digits: [...FINGERS.map(spine), '40,166,18 25,146,15 19.5,128,12.6 17.5,113,13.2 17,98,12 15,81,11'],
      marks: [
        ...FINGERS.flatMap(({ x, tip, rows }) => [
          ...placed(x, tip + 2, NAIL),
          ...ROWS.slice(0, rows - 1).flatMap((y) => placed(x, y - 15, JOINT)),
        ]),
        ...placed(14, 73, NAIL),
        ...placed(17, 113, JOINT),
      ],
    },
  ],
  FRAME,
);

export const BIG_KNUCKLES = [
  ...ROWS.flatMap((y, row) => FINGERS.filter(({ rows }) => row < rows).flatMap(({ x }) => [x, y])),
  ...THUMB_KNUCKLES,
].join(' ');
