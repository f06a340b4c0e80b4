// The things that champions hold, in the marks of the busts.
import { CLOTH_COLOURS } from '../portraits/colours.js';
import { keyed } from '../portraits/part.js';
import { creases, drawn, flat, GOLD, grid, lines, roll, solid, STEEL, WHITE } from '../busts/marks.js';

/** @typedef {import('../busts/marks.js').Mark} Mark */

/** Ramps that are the same on every champion. */
export const [RED, WOOD, YELLOW, GREEN, CYAN] = ['IJKL', 'OPQR', 'STUV', '89+-', 'Mtcd'];

export const PROP_COLOURS = {
  ...keyed(RED, CLOTH_COLOURS.red),
  ...keyed(WOOD, CLOTH_COLOURS.tan),
  ...keyed(YELLOW, ['gold0', 'gold2', 'gold3', 'gold4']),
  ...keyed(GREEN, CLOTH_COLOURS.green),
  M: 'cyan0',
};

/**
 * Marks that are written about 0,0, put in their place.
 * @type {(marks: Mark[], left: number, top: number, degrees?: number) => Mark}
 */
export const placed =
  (marks, left, top, degrees = 0) =>
  (relief) => {
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    drawn(marks, ([x, y, radius]) => [left + x * cos - y * sin, top + x * sin + y * cos, radius], relief);
  };

/** @type {(radius: number, turn: number) => string} */
const polar = (radius, turn) =>
  [Math.sin, (/** @type {number} */ angle) => -Math.cos(angle)]
    .map((axis) => (radius * axis(turn * 2 * Math.PI)).toFixed(2))
    .join();

const TWELFTHS = Array.from({ length: 12 }, (_, hour) => hour / 12);

/** @type {(radius: number) => string} */
export const circle = (radius) => TWELFTHS.map((turn) => polar(radius, turn)).join(' ');

/** @type {(ramp: string, left: number, top: number, right: number, bottom: number, depth?: number) => Mark} */
export const box = (ramp, left, top, right, bottom, depth = 2) =>
  solid(ramp, `${left},${top}! ${right},${top}! ${right},${bottom}! ${left},${bottom}!`, depth);

/** @type {(radius: number, hour: number, ramp?: string) => Mark[]} */
export function clock(radius, hour, ramp = GOLD) {
  const dial = radius * 0.88 - 1.5;
  const ticks = TWELFTHS.filter((_, at) => radius > 12 || (radius > 7 && at % 3 === 0));
  return [
    solid(ramp, circle(radius)),
    solid(`${ramp[0]}vww`, circle(dial)),
    lines('u', ...ticks.map((turn) => `${polar(dial - 2, turn)} ${polar(dial * 0.8 - 1, turn)}`)),
    lines('k', `0,0 ${polar(dial * 0.45, hour / 12)}`, `0,0 ${polar(dial * 0.72, hour % 1)}`),
  ];
}

export const TOWER_CLOCK = [
  solid(GOLD, circle(48), 3),
  solid('MMMt', circle(43), 3),
  ...TWELFTHS.map((turn) => roll(YELLOW, `${polar(39, turn)},1.3 ${polar(34, turn)},1`)),
  roll(WHITE, `0,0,3 ${polar(41, 0.04)},1`),
  roll(WHITE, `0,0,4 ${polar(38, 0.89)},1.4`),
];

export const ALARM_CLOCK = [
  roll(GOLD, '-7,10,1.2 -10,15,1.2'),
  roll(GOLD, '7,10,1.2 10,15,1.2'),
  roll(GOLD, '-11,-11,3.6 -7,-14,3.6'),
  roll(GOLD, '11,-11,3.6 7,-14,3.6'),
  ...clock(13, 10.15, RED),
];

export const ROCKET = [
  roll(WOOD, '6,0,2.2 6,56,2.2'),
  solid(YELLOW, '-10,-14! -19,0! -19,11! -9,3!'),
  solid(YELLOW, '10,-14! 19,0! 19,11! 9,3!'),
  box(WHITE, -11, -46, 11, 4, 5),
  ...[-40, -25, -10].map((y) => solid(RED, `-11,${y + 5}! 11,${y - 3}! 11,${y + 4}! -11,${y + 12}!`, 3)),
  solid(RED, '-15,-44! -8,-58 0,-70! 8,-58 15,-44! 0,-42', 5),
  roll(YELLOW, '-13,-44,1.6 0,-42,1.6 13,-44,1.6'),
  lines('R', '-3,5 -7,13 -4,20 -7,28'),
];

/** @type {(radius: number, keys: string) => Mark[]} */
export const burst = (radius, [outer, inner]) => [
  ...TWELFTHS.flatMap((turn, at) => {
    const reach = at % 2 ? radius * 0.72 : radius;
    return [
      lines(outer, `${polar(reach * 0.3, turn)} ${polar(reach * 0.8, turn)}`),
      lines(
        inner,
        `${polar(2, turn)} ${polar(reach * 0.45, turn)}`,
        `${polar(reach, turn)} ${polar(reach, turn)}`,
      ),
    ];
  }),
  flat('w', circle(radius / 6)),
];

export const CAT = [
  roll(WHITE, '-20,16,4 -29,21,4 -30,31,3.6 -25,37,2.4'),
  solid(WHITE, '-25,16 -20,4 -4,1 12,6 13,20 -4,24 -19,23', 4),
  solid(WHITE, '-12,-3! -12,-17! -3,-10!', 1),
  solid(WHITE, '3,-10! 12,-17! 12,-3!', 1),
  solid(WHITE, '-15,3! -11,-7 0,-11 11,-7 15,3! 9,9 0,11 -9,9', 2),
  grid(-10, -14)`
    L..................L
    LL................LL
    L..................L`,
  grid(-9, -4)`
    kkk............kkk
    .kkkkkk....kkkkkk
    .kUkUUk....kUUkUk
    ..TkTT......TTkT
    .
    ........LL
    ........KK
    uu.....u..u.....uu
    ......u....u`,
  roll(RED, '-7,10,1.2 0,12,1.2 7,10,1.2'),
  roll(GOLD, '0,14,2 0,14.5,2'),
];

/**
 * The pennant of no real nation.
 * @type {(field: string, emblem: string) => Mark[]}
 */
export const flag = (field, emblem) => [
  solid(field, '0,-63! 11,-63 24,-58! 17,-52! 24,-43! 11,-45 0,-43!'),
  flat(emblem, '9,-59! 13,-54! 9,-49! 5,-54!'),
  roll(GOLD, '0,-64,1 0,45,1'),
  roll(GOLD, '0,-66,2.2 0,-67,2'),
];

export const OLIVE_BRANCH = [
  roll(WOOD, '0,8,1 0,-12,1 3,-30,0.8'),
  ...[-8, -16, -24].flatMap((y) => [
    solid(GREEN, `0,${y}! -7,${y - 2} -9,${y - 8}! -3,${y - 6}`, 1),
    solid(GREEN, `2,${y - 2}! 8,${y - 3} 12,${y - 9}! 5,${y - 8}`, 1),
  ]),
  solid(GREEN, '3,-29! 1,-35 5,-41! 6,-35', 1),
];

export const BATH_BRUSH = [
  box(YELLOW, 2, -52, 13, -30),
  lines('T', ...[-49, -46, -43, -40, -37, -34].map((y) => `5,${y} 12,${y}`)),
  roll(WOOD, '0,14,2.6 0,-24,2 0,-32,4.6 0,-50,4.6'),
];

export const DUCK = [
  solid(YELLOW, '-13,-5! -6,-2 6,-3 10,3 5,9 -7,9 -12,3', 3),
  solid(RED, '8,-10! 16,-9 15,-6 8,-5!', 1),
  solid(YELLOW, '-3,-8 3,-15 10,-10 8,-3 1,-2'),
  creases('-7,1 -3,5 3,3'),
  grid(4, -11)`wk kk`,
];

/** @type {(radius: number) => Mark[]} */
export const bubble = (radius) => [
  solid('dtcc', circle(radius), 2),
  lines('w', [0.76, 0.87, 0.98].map((turn) => polar(radius * 0.6, turn)).join(' ')),
];

export const DOOR = [
  box(WOOD, -38, 0, 38, 160),
  box('uvww', -33, 5, 33, 160, 1),
  solid(CYAN, '-27,34! -22,16 0,9 22,16 27,34! 27,160! -27,160!', 3),
  lines('d', '-20,30 -8,16', '-22,40 -2,16', '14,24 18,20', '14,32 22,22'),
];

export const TELESCOPE = [
  box(GOLD, -3, 18, 3, 34, 1),
  box(GOLD, -5, -2, 5, 20),
  box('kkuu', -8, -36, 8, 0, 3),
  box(GOLD, -9, -3, 9, 2),
  box(GOLD, -11, -60, 11, -34, 5),
  box(YELLOW, -13, -64, 13, -58),
  solid(CYAN, '-12,-65 0,-69 12,-65 0,-62'),
];

export const PLANET = [
  roll(CYAN, '-17,0,1.2 -10,-4,1.2 10,-4,1.2 17,0,1.2'),
  solid('Igyy', circle(10), 4),
  lines('L', '-8,-5 0,-4 8,-5', '-9,-2 0,-1 9,-2'),
  roll(CYAN, '-17,0,1.4 -10,4,1.6 10,4,1.6 17,0,1.4'),
];

export const LADDER = [
  ...[8, 26, 44, 62, 80, 98, 116, 134].map((y) => box(STEEL, -12, y, 12, y + 4, 1)),
  ...[-15, 11].flatMap((x) => [box(STEEL, x, 0, x + 5, 160), box(RED, x - 1, -2, x + 6, 4)]),
];

export const WARNING = [
  solid('kTUV', '0,-19! 20,15! -20,15!'),
  lines('k', '0,-13! 15,12! -15,12! 0,-13!'),
  grid(-2, -5)`kkkk kkkk kkkk kkkk kkkk .kk .kk .kk .kk . . kkkk kkkk kkkk`,
];

export const ROCK = [
  solid(STEEL, '-10,3! -7,-6! 2,-9! 9,-4! 10,5! 2,9! -6,8!', 4),
  creases('-6,-4! 1,-1! 8,-3!', '1,-1 1,7'),
];

export const PAPER = [
  solid(WHITE, '-8,-10! 4,-10! 8,-6! 8,10! -8,10!', 1),
  lines('u', '-5,-5 2,-5', '-5,-1 4,-1', '-5,3 4,3', '-5,6 0,6'),
];

export const SCISSORS = [-1, 1].flatMap((side) => [
  solid(STEEL, `${side * 4},4! ${side * -8},-14! ${side * -4},-2 ${side},5!`, 1),
  roll(GOLD, `${side * 3},5,1 ${side * 8},6,1 ${side * 8},11,1 ${side * 3},11,1 ${side * 3},5,1`),
]);
