import { named } from '../portraits/part.js';
import { brows, eyes } from './eyes.js';
import { grid } from './marks.js';
import { MOUTHS } from './mouths.js';

/** @typedef {import('./eyes.js').Look} Look */
/** @typedef {import('./marks.js').Mark} Mark */

/** @type {Record<string, Look>} */
const LOOKS = {
  ahead: {},
  shut: { closed: '3344444433' },
  sidelong: { gaze: [-3, 0], lid: [1, 1] },
  skyward: { gaze: [-3, -1] },
  narrowed: { lid: [1, 2], floor: 4 },
  glaring: { lid: [0, 3], floor: 4 },
  startled: { isStartled: true },
  anxious: { isStartled: true, lid: [2, -1], gaze: [-1, 0] },
  smug: { lid: [2, 2], floor: 4, gaze: [0, 1] },
  smiling: { closed: '4321111234' },
  downcast: { lid: [4, 2], gaze: [-1, 2] },
  drooping: { closed: '5555444332' },
  screwed: { closed: '1122333445' },
  blazing: { lid: [-1, 1] },
};

/** How far the outer and inner ends of a brow drop. */
const BENDS = {
  easy: [0, 0],
  lifted: [-2, -2],
  lowered: [1, 1],
  knitted: [-1, 3],
  furious: [-2, 5],
  worried: [1, -3],
  pleading: [3, -3],
};

const FURROW = grid(54, 31)`
  s..s
  s..s
  .s.s
  .s`;

/**
 * Each temper's look, brows and mouth in a mood. A pair is for the near side and the far one.
 * @type {Record<string, Record<string, string>>}
 */
const MOODS = {
  tell: {
    sunny: 'skyward lifted whistle',
    gentle: 'sidelong worried bitten',
    fiery: 'sidelong knitted/lifted bitten',
    stoic: 'sidelong lifted/lowered pursed',
  },
  lean: {
    sunny: 'narrowed knitted keen',
    gentle: 'narrowed knitted level',
    fiery: 'glaring furious snarl',
    stoic: 'glaring furious tight',
  },
  sweat: {
    sunny: 'startled worried grimace',
    gentle: 'anxious pleading wobble',
    fiery: 'startled knitted/worried gritted',
    stoic: 'startled worried tight',
  },
  gloat: {
    sunny: 'smiling/ahead lowered/lifted grin',
    gentle: 'smiling lifted toothy',
    fiery: 'smug lifted/knitted sneer',
    stoic: 'smug lifted/lowered pleased',
  },
  slump: {
    sunny: 'drooping pleading groan',
    gentle: 'downcast pleading frown',
    fiery: 'screwed pleading gritted',
    stoic: 'drooping pleading frown',
  },
  cheer: {
    sunny: 'smiling lifted roar',
    gentle: 'smiling worried laugh',
    fiery: 'blazing knitted roar',
    stoic: 'smiling lifted laugh',
  },
};

/**
 * @param {import('../portraits/cast.js').Person} person
 * @returns {[mood: string, marks: Mark[]][]}
 */
export function expressionsOf(person) {
  return [
    ['calm', `ahead easy ${person.mouth}`],
    ['blink', `shut easy ${person.mouth}`],
    ...Object.entries(MOODS).map(([mood, byTemper]) => [mood, named(byTemper, person.temper)]),
  ].map(([mood, recipe]) => {
    const [looks, bends, [mouth]] = recipe.split(' ').map((word) => word.split('/'));
    return [
      mood,
      [
        ...(mood === 'lean' ? [FURROW] : []),
        eyes(person.eyes, ...looks.map((look) => named(LOOKS, look))),
        brows(person.brows, ...bends.map((bend) => named(BENDS, bend))),
        named(MOUTHS, mouth),
      ],
    ];
  });
}
