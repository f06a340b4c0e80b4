// The open hand of the ring editor, whose knuckles lie on a grid of 30-pixel tap targets.
import { Pixels } from '../../../lib/pixels.js';
import { paintFlesh } from './flesh.js';
import { LEGEND } from './tones.js';

const SIZE = 160;
const ROWS = [113, 83, 53, 23];
const HALF_ROW = 15;
/** `tip` and `base` are the y of a finger's end and of the knuckle that it grows from. */
const FINGERS = [
  { x: 53, tip: 17, base: 139, rows: 3, radius: 12.5 },
  { x: 83, tip: 1, base: 137, rows: 4, radius: 12.5 },
  { x: 113, tip: 3, base: 139, rows: 4, radius: 12.5 },
  { x: 143, tip: 27, base: 143, rows: 3, radius: 11.9 },
];
const THUMB_KNUCKLES = [18, 128, 18, 98];

const BACK =
  '41,126! 65,124! 66.5,129 68.5,130.5 70.5,129 72,124! 95,124! 96.5,129 98.5,130.5 100.5,129 102,124! ' +
  '125,127! 126.5,132 129,134 131.5,132 133,127! 155,127! 157,143 155,158 153,170! 34,170! 20,150! 30,130! ' +
  '32.5,138 36.5,141 40,137';
const THUMB = '43,170,20 26,148,15.5 19.5,129,12.4 18.5,113,13.3 17.5,98,11.8 15.5,86,11.4 13.5,78,10.3';

const BACK_MARKS = [
  // The hollow between the thumb and the hand.
  'h fill 24,126! 33,126! 38,142 42,151 47,162! 38,155 29,143',
  's fill 29,126! 34,126! 38,142! 40,150! 35,144 31,136',
  // The outer edge, turning from the light.
  'h fill 148,128! 157,128! 157,162! 138,162! 146,151 149,140',
  's fill 153,128! 158,128! 158,162! 148,162! 153,148',
  // The valleys between the tendons.
  'h fill 60,147! 63,152 66,160! 61,154',
  'h fill 88,145! 90,152 89,160! 88,153',
  'h fill 117,148! 116,154 112,161! 114,154',
];
const WEB_MARKS = ['h fill -9,-10! 2,-10! 3,2 1,11! -4,3 -7,-3', 's fill -6,-10! 0,-10! 2,0! 0,5! -4,0'];
const WEBS = [
  [68, 130],
  [98, 130],
  [128, 133],
];
const KNUCKLE_MARKS = [
  'L fill -10,-14! -5,-14! -3,-7 3,-4 2,-1 -3,1 -5,5! -9,1 -10,-6',
  'h line -2,5 2,5 5,3',
];
const JOINT_MARKS = [
  'L fill -9,-3 -5,-7 1,-7! 2,-4! -4,-2',
  'h fill 1,6! 8,2! 8,12! 4,9',
  'h line -4,-2 0,-3 5,-2',
  'h line -8,1 -4,0 7,0',
  's line -3,0 4,0 7,1',
  'h line -5,3 0,3 4,3',
];

const NAIL = Pixels.fromGrid(
  `
  ...sssssss...
  ..hLLLLLLLs..
  .hLLLLLLLLLs.
  .sLbbbbbbbLs.
  .sLLLLLLLbbsh
  .sLLLLLLLbbsh
  .sLLLLLLLbbsh
  .sLLLLLLLbbsh
  .sLLLLLLLbbsh
  .hLLLLLLbbbsh
  ..sLLLbbbbsh.
  ..hsbbbbbsh..
  ...hsssssh...`,
  LEGEND,
);

/** A finger tapers, and swells at the joints between its rows. */
function spine(/** @type {(typeof FINGERS)[number]} */ { x, tip, rows, radius }) {
  const shaft = ROWS.slice(0, rows - 1).flatMap((y, row) => [
    [y, radius - 0.4 - row * 0.6],
    [y - HALF_ROW, radius + 0.7 - row * 0.8],
  ]);
  const knots = [[140, radius + 0.4], ...shaft, [tip + 10, 10.2]];
  return knots.map(([y, size]) => `${x + 0.5},${y},${size}`).join(' ');
}

/** @type {(x: number, y: number, marks: string[]) => string[]} */
const placed = (x, y, marks) =>
  marks.map((mark) =>
    mark.replace(/(-?\d+),(-?\d+)/g, (_, right, down) => `${x + Number(right)},${y + Number(down)}`),
  );

/**
 * At a scale of 1.5 its knuckles suit the largest tap targets.
 * @param {number} scale
 */
export function bigHand(scale, { hasNails = true } = {}) {
  const scaled = (/** @type {string} */ text) =>
    text.replace(/[\d.]+/g, (number) => String(Number(number) * scale));
  const marks = [
    ...BACK_MARKS,
    ...WEBS.flatMap(([x, y]) => placed(x, y, WEB_MARKS)),
    ...FINGERS.flatMap(({ x, base, rows }) => [
      ...placed(x, base, KNUCKLE_MARKS),
      ...ROWS.slice(0, rows - 1).flatMap((y) => placed(x, y - HALF_ROW, JOINT_MARKS)),
    ]),
    ...placed(18, 113, JOINT_MARKS),
  ];
  const digits = [...FINGERS.map(spine), THUMB].map(scaled);
  const hand = paintFlesh({ slab: scaled(BACK), digits, marks: marks.map(scaled) }, SIZE * scale);
  if (!hasNails) return hand;
  for (const { x, tip } of [...FINGERS, { x: 12, tip: 69 }])
    hand.draw(NAIL, Math.round(x * scale) - 6, Math.round((tip + 2) * scale));
  return hand;
}

export const BIG_KNUCKLES = [
  ...ROWS.flatMap((y, row) => FINGERS.filter(({ rows }) => row < rows).flatMap(({ x }) => [x, y])),
  ...THUMB_KNUCKLES,
].join(' ');
