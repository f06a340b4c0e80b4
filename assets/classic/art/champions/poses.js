// Each champion's entrance, drawn facing right in a bust's frame, which figure.js widens and mirrors.
import { hand } from '../busts/hands.js';
import { CLOTH, creases, GOLD, lines, roll, solid, TRIM, WHITE } from '../busts/marks.js';
import * as props from './props.js';
import { spirit } from './spirit.js';

/** @typedef {import('../busts/marks.js').Mark} Mark */

/**
 * @typedef {object} Pose
 * @property {string} mood A bust's face.
 * @property {number[]} [nod] How far the head is moved [right, down].
 * @property {string[]} arms The far one and the near one, from the shoulder, behind the outfit's details.
 * @property {Mark[]} behind
 * @property {Mark[]} held In front of everything.
 */

const { placed, CYAN, GREEN, RED, WOOD, YELLOW } = props;

/** @type {Record<string, Pose>} */
export const POSES = {
  npc_092: {
    mood: 'gloat',
    nod: [0, 2],
    arms: ['71,87,8 86,72,7.5 97,52,7! 91,28,5.5', '24,86,9 9,72,8 -3,52,7.5! 5,25,5.5'],
    behind: [
      placed(props.burst(17, 'KL'), -4, 104),
      placed(props.burst(16, 'cd'), 100, 94),
      placed(props.burst(9, '+-'), 92, 118),
    ],
    held: [
      roll(WOOD, '23,123,2.6 50,125,2.6 77,122,2.6'),
      ...[RED, CYAN, YELLOW, GREEN, RED].map((ramp, at) =>
        props.box(ramp, 29 + at * 9, 116, 34 + at * 9, 132, 1),
      ),
      placed(props.ROCKET, 40, -1, 87),
      placed(props.burst(13, 'UV'), 12, -9),
      roll(CLOTH, '0,24,2.2 11,26,2.2'),
      hand('fist', [6, 21], 10, 1.1),
      roll(CLOTH, '86,29,2.2 96,26,2.2'),
      hand('spread', [90, 24], -20, -0.95),
    ],
  },
  npc_093: {
    mood: 'gloat',
    arms: ['76,89,9 88,104,8.5 98,108,8! 101,90,6.5', '18,90,10 9,104,9.5 8,117,9'],
    behind: [
      placed(props.flag(CYAN, 'w'), 6, 84, -21),
      placed(props.flag(RED, 'U'), 16, 52, -17),
      placed(props.flag(WHITE, 't'), 38, 48, -2),
      placed(props.flag(GREEN, 'w'), 62, 50, 8),
      placed(props.flag(YELLOW, 'K'), 79, 66, 14),
    ],
    held: [
      placed(props.CAT, 58, 96),
      roll(CLOTH, '9,117,8.5 26,123,7.5 44,123,6.5'),
      roll(WHITE, '47,118,2 47,128,2'),
      hand('flat', [49, 123], 80, -0.9),
      roll(WHITE, '66,112,3 69,118,3'),
      placed(props.OLIVE_BRANCH, 102, 73, 4),
      roll(WHITE, '95,89,2 107,89,2'),
      hand('fist', [101, 87], 0, -1),
    ],
  },
  npc_094: {
    mood: 'gloat',
    arms: ['71,87,8 88,98,8 99,106,7.5! 84,119,6', '24,86,9 8,76,8.5 -4,62,8! -3,42,6.5'],
    behind: [
      // Five brothers, reaching round the door.
      ...[RED, YELLOW, GREEN, WHITE, WOOD].map((ramp, at) =>
        placed(
          [roll(ramp, '0,14,4.5 0,2,4'), hand(at % 2 ? 'spread' : 'fist', [0, -1], 0, -0.66)],
          96 + (at % 2) * 2,
          -7 + at * 16,
          62 + at * 7,
        ),
      ),
      placed(props.DOOR, 52, -21),
      placed(props.BATH_BRUSH, -3, 34, -3),
    ],
    held: [
      roll(TRIM, '-9,42,3 3,42,3'),
      hand('fist', [-3, 38], 0),
      roll(TRIM, '80,114,3 87,124,3'),
      hand('fist', [81, 120], -105, 0.9),
      placed(props.DUCK, 92, 82, 8),
      ...[
        [-14, -4, 4],
        [-16, 10, 3],
        [-14, 86, 5],
        [-5, 98, 3],
        [-12, 114, 7],
        [-2, 122, 8],
        [9, 126, 6],
        [108, 125, 7],
      ].map(([x, y, radius]) => placed(props.bubble(radius), x, y)),
    ],
  },
  npc_095: {
    mood: 'lean',
    nod: [6, 7],
    arms: ['72,87,8 88,98,8 100,108,7.5', '22,88,9 8,98,8.5 -2,109,8'],
    behind: [
      spirit(-38, -33),
      solid(
        TRIM,
        '30,73! 10,74 -6,84 -21,86! -14,100! -21,116! -8,116! -10,134! 100,134! 108,122! 100,98 84,77 62,73!',
        5,
      ),
      creases('6,80 -6,92 -14,100', '8,116 -2,130', '2,112 -8,116', '88,116 94,130'),
    ],
    held: [
      roll(CLOTH, '-2,109,7.5 16,109,7 33,106,6'),
      roll(CLOTH, '100,108,7 84,110,6.5 68,109,6'),
      roll(TRIM, '35,100,2.2 36,112,2.2'),
      roll(TRIM, '67,103,2.2 66,115,2.2'),
      hand('fist', [38, 106], 88, -1.1),
      hand('flat', [63, 113], -8, -1.05),
      roll('kkuu', '22,125,3 50,127,3 78,124,3'),
    ],
  },
  npc_096: {
    mood: 'calm',
    arms: ['71,88,8 84,106,8 96,112,7! 99,94,5.5', '22,90,9 10,106,8.5 8,118,8'],
    behind: [
      placed([solid(YELLOW, '8,-19! -12,-15 -19,2 -8,18 12,17! -3,10 -7,-1 -3,-12', 3)], 4, 0, 10),
      placed(props.PLANET, 92, 2, -18),
      placed(props.burst(7, 'cd'), -10, 52),
      placed(props.burst(7, 'UV'), 44, -13),
      placed(props.burst(5, 'cd'), 108, 26),
      solid(CLOTH, '18,80! -2,94 -18,134! 84,134! 76,90!', 5),
      lines('Y', '2,96 -8,114 -13,130'),
    ],
    held: [
      placed(props.TELESCOPE, 62, 102, 44),
      roll(CLOTH, '9,119,7.5 22,123,6.5 35,121,5.5'),
      roll(TRIM, '36,115,2 38,126,2'),
      hand('fist', [39, 120], 66, 0.95),
      roll(TRIM, '94,94,2 104,94,2'),
      hand('fist', [98, 91], -32, -1),
    ],
  },
  npc_097: {
    mood: 'lean',
    arms: ['76,89,9 86,104,9 94,110,8.5', '18,90,10 4,98,9.5 -9,107,9! 10,120,7'],
    behind: [
      placed(props.LADDER, 2, -19, 2),
      placed(props.WARNING, 0, 58, -6),
      placed(props.WARNING, 94, 8, 10),
    ],
    held: [
      roll(CLOTH, '14,114,2.4 8,126,2.4'),
      hand('fist', [14, 121], 100, -1),
      roll(CLOTH, '94,110,8.5 95,101,9'),
      roll(CLOTH, '87,99,3 103,99,3'),
      hand('flat', [96, 97], 4, -1.6),
    ],
  },
  npc_098: {
    mood: 'cheer',
    arms: ['76,87,9 92,82,8.5 102,72,8! 101,52,6.5', '18,89,10 2,92,9 -8,86,8! -10,72,6.5'],
    behind: [
      placed(props.TOWER_CLOCK, 47, 28),
      solid(CLOTH, '22,84! -14,66! -20,100 -21,134! 26,134!', 3),
      solid('AIJJ', '20,92! -12,80! -17,104 -17,134! 26,134!', 2),
    ],
    held: [
      roll(WHITE, '-16,71,2 -4,71,2'),
      hand('fist', [-10, 69], 0),
      ...[
        [-8, 105],
        [8, 107],
        [-9, 120],
        [8, 121],
      ].map(([x, y], at) => placed(props.clock(6.5, 1.6 + at * 2.3, at % 3 ? 'kuvw' : GOLD), x, y)),
      lines('g', '56,114 66,120 78,114', '88,92 92,106'),
      placed(props.clock(10, 4, GOLD), 95, 114),
      placed(props.ALARM_CLOCK, 100, 20, 8),
      roll(WHITE, '95,51,2 107,51,2'),
      hand('fist', [101, 49], 0, -1),
    ],
  },
  npc_099: {
    mood: 'calm',
    nod: [0, -1],
    arms: ['71,88,8 84,104,8 94,110,7', '22,90,9 14,106,8.5 14,116,8'],
    behind: [
      solid(GOLD, '-4,134! -4,40! 4,18 24,4! 36,-8 48,-21! 60,-8 72,4! 92,18 100,40! 100,134!', 3),
      solid('MMMt', '3,134! 3,42! 10,24 28,10! 39,-2 48,-11! 57,-2 68,10! 86,24 93,42! 93,134!', 3),
      ...[
        [12, 40],
        [20, 54],
        [12, 68],
        [84, 40],
        [76, 54],
        [84, 68],
      ].map(([x, y]) => roll(GOLD, `${x},${y},1.2 ${x},${y + 0.4},1.2`)),
      ...[-7, 103].flatMap((x) => [
        props.box(GOLD, x - 4, 20, x + 4, 140),
        placed([solid(GOLD, props.circle(6))], x, 19),
      ]),
      solid(CLOTH, '28,74! 6,84 -8,106 -21,134! 117,134! 104,104 88,82 64,74!', 6),
      creases('2,100 -8,130', '8,104 2,130'),
      placed(props.ROCK, -6, 1),
      placed(props.SCISSORS, 103, -1, 8),
    ],
    held: [
      roll('kkuu', '44,116,2.4 44,136,2.4'),
      placed([solid(GOLD, props.circle(6))], 44, 117),
      roll(CLOTH, '12,118,7.5 22,113,6.5 28,109,5.5'),
      roll(WHITE, '29,103,2.2 32,114,2.2'),
      hand('fist', [33, 108], 95, -0.95),
      roll(CLOTH, '93,114,7.5 98,104,6.5 99,94,5.5'),
      roll(WHITE, '93,93,2.2 105,93,2.2'),
      hand('flat', [98, 91], 38, -0.85),
      placed(props.PAPER, 102, 54, 12),
    ],
  },
};
