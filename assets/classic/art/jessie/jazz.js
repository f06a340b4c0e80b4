// Jessie's jazz hands at the scale of the busts, drawn in a bust's frame and with its parts.
import { Pixels } from '../../../lib/pixels.js';
import { Relief } from '../../../lib/relief.js';
import { curve } from '../../../lib/shapes.js';
import { armOf } from '../busts/arms.js';
import { dressed } from '../busts/body.js';
import { edged } from '../busts/compose.js';
import { brows, eyes } from '../busts/eyes.js';
import { locks, mass } from '../busts/hair/strands.js';
import { hand } from '../busts/hands.js';
import { bareHead, NOSES } from '../busts/head.js';
import {
  creases,
  drawn,
  GOLD,
  grid,
  lines,
  roll,
  shade,
  solid,
  STEEL,
  TRIM,
  unfitted,
} from '../busts/marks.js';
import { MOUTHS } from '../busts/mouths.js';
import { OUTFITS } from '../busts/outfits.js';
import { CAST } from '../portraits/cast.js';

/** @typedef {import('../busts/marks.js').Mark} Mark */
/** @typedef {import('../busts/marks.js').Fit} Fit */

const [WIDTH, HEIGHT, MARGIN] = [140, 112, 22];

/** Only the jaw, neck and outfit are read. */
const BUILD = { ...CAST[0], jaw: 'soft', neck: 'slim', outfit: 'bomber' };

const BACK_HAIR = [
  mass('22,30! 72,30! 77,70! 18,70!', -2),
  locks(3, 3.8, '68,22 77,35 75,45 81,55 78,64 84,66', '62,30 68,42 66,52 71,60 68,68 73,73'),
  locks(4, 4, '26,20 17,33 19,43 12,54 16,64 9,68', '36,30 31,42 34,52 29,60 33,68 28,74'),
];

const FRONT_HAIR = [
  roll(GOLD, '66,18,1.6 78,7,1.6'),
  roll('qnnr', '78,7,1.6 80,5,1.6'),
  mass('24,50! 21,34 24,19 36,10 52,8.5 65,13 72,26 72,40! 68,30 60,20 47,25 39,36 36,50!'),
  locks(3, 3.4, '27,24 20,36 24,46 18,56 22,64', '38,28 33,38 36,47 31,56 35,64'),
  locks(3, 3.4, '54,9 38,10 26,19 21,34', '55,13 42,15 32,24 27,38'),
  locks(1, 3, '60,11 69,16 74,34'),
];

/** The silver streaks, which the hair's keys 1 to 4 are swapped for. */
const STREAKS = [
  locks(2, 2.8, '57,13 45,16 36,24 32,35', '57,17 49,20 42,26 38,36'),
  locks(1, 2.4, '60,15 67,21 71,37'),
];
const SILVER = { 1: 'u', 2: 'v', 3: 'v', 4: 'w' };

/** @type {(left: number, top: number) => Mark} */
const star = (left, top) => grid(left, top)`...y ..yyg yyywggf .yyggf ..ggf .gf.ff`;
/** @type {(left: number, top: number) => Mark} */
const sparkle = (left, top) => grid(left, top)`...g ...y ..ywy gywwwyg ..ywy ...y ...g`;

const FACE = [
  NOSES.slender,
  creases('51,49 47,51 44,55', '64,50 66,53', '49,26 56,25 62,26', '38,41 40,41', '38,44 40,43'),
  grid(40, 46)`.ppppp..................pp ppppppp................ppp .ppppp`,
  eyes('lashed', { closed: '4321111234' }),
  brows('fine', [-1, -1]),
  MOUTHS.laugh,
];

const WHISTLE = [
  lines('n', '44,82 53,96', '60,81 55,96'),
  solid(STEEL, '50,96! 61,96! 61,99! 56,99! 55,103 50,103', 1),
  star(65, 88),
];

/** @param {Fit} fit */
function head(fit) {
  const bare = bareHead(BUILD, fit);
  const streaks = drawn(STREAKS, fit);
  const hair = edged(drawn(FRONT_HAIR, fit), (spot) => bare.has(spot)).draw(streaks.tint(streaks, SILVER));
  const skin = drawn(
    [shade('36,40! 40,20 66,16! 70,30! 60,23 49,26')],
    fit,
    new Relief().surround(bare, 'o').draw(bare),
  );
  return drawn([star(31, 51), star(68, 51)], fit, drawn(FACE, fit, skin).draw(hair));
}

/**
 * One frame of the shimmy.
 * @param {number} sway -1 or 1.
 * @param {Record<string, string>} legend
 */
export function jazzHands(sway, legend) {
  /** @type {Fit} */
  const tilted = ([x, y, radius]) => [x + sway * (1 + (60 - y) * 0.05), y, radius];
  const [nearY, farY] = [68 + sway * 4, 68 - sway * 4];
  const [far, near] = [
    `71,87,8 84,${farY + 30},7.5 94,${farY + 30},7! 98,${farY},5.5`,
    `23,88,9 10,${nearY + 31},8 1,${nearY + 31},7.5! -2,${nearY},5.5`,
  ].map((path, side) => armOf(OUTFITS.track, curve(path), 0, side ? -0.3 : 0.3));
  const figure = edged(drawn(BACK_HAIR, tilted), () => false)
    .draw(drawn(WHISTLE, unfitted, dressed(BUILD, far, near, [])))
    .draw(head(tilted));
  const hands = [
    hand('spread', [-2, nearY - 2], 3 + sway * 10, 1.1),
    hand('spread', [98, farY - 2], -3 + sway * 10, -1.1),
    roll(TRIM, `-7,${nearY},2.4 3,${nearY},2.4`),
    roll(TRIM, `93,${farY},2.4 103,${farY},2.4`),
    sparkle(-12 - sway * 6, 22 + sway * 3),
    sparkle(6 + sway * 2, 7 - sway * 4),
    sparkle(102 - sway * 6, 22 - sway * 3),
    sparkle(88 + sway * 2, 7 + sway * 4),
  ];
  const { pixels, left, top } = drawn(hands, unfitted, figure).cropped(legend);
  return new Pixels(WIDTH, HEIGHT).draw(pixels, left + MARGIN, top);
}
