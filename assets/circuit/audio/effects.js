// An effect's layers start together. Lengths are in hundredths of a second.
import { BLIP, BUZZ, CHIME, CRACK, SWISH, THUD } from '../../lib/instruments.js';

/** @typedef {Record<string, import('../../../shell/audio/arrange.js').Layer[]>} Effects */

const TICK = { ...CRACK, gain: 0.22, decay: 0.015 };
const RUBBLE = { ...CRACK, gain: 0.2, decay: 0.13, cutoff: 3000 };
const BELL = { ...CHIME, gain: 0.1, decay: 0.3 };

/** D minor pentatonic, for the key of the bout and the boss. */
const STRIKE_NOTES = ['d5', 'f5', 'g5', 'a5', 'c6', 'd6', 'f6', 'g6', 'a6', 'c7', 'd7', 'f7'];
const CHIMES_PER_SWELL = 4;

/** @param {string} note */
const octaveAbove = (note) => note.replace(/\d/, (octave) => `${Number(octave) + 1}`);

/**
 * Each chime flicks up an octave like a coin. The flick grows louder and longer as the strike goes on, and
 * the last chime trills.
 * @type {Effects}
 */
const chimes = Object.fromEntries(
  STRIKE_NOTES.map((note, index) => {
    const swell = Math.floor(index / CHIMES_PER_SWELL);
    const flick = `${note}:3 ${octaveAbove(note)}`;
    const flicks = index === STRIKE_NOTES.length - 1 ? `${flick} ${flick} ${flick}` : flick;
    return [
      `ring-${index}`,
      [
        [CHIME, `${note}:6`],
        [{ ...BLIP, gain: (10 + 4 * swell) / 100 }, `${flicks}:${5 + 3 * swell}`],
      ],
    ];
  }),
);

/** @type {Effects} */
export const effects = {
  ...chimes,
  'ring-link': [[{ ...BUZZ, gain: 0.1 }, 'a6>a7:1 d6>d7 a7>a6:2']],
  'ring-show': [
    [THUD, 'a3>a2:7 r:2 d4>d3:9'],
    [CRACK, 'c6>f5:6 r:3 g6>c5:12'],
  ],
  'ring-pull': [
    [{ ...SWISH, attack: 0.02 }, 'c7>c4:14'],
    [CHIME, 'a5>d4:8'],
  ],
  'ring-hit': [
    [THUD, 'a3>d1:16'],
    [RUBBLE, 'c6>c3:14'],
  ],
  // A crack, an instant's hush, then the weight of the blow.
  'ring-smash': [
    [TICK, 'g6>b6:4'],
    [{ ...THUD, gain: 0.36, decay: 0.3 }, 'r:5 a3>d1:55'],
    [RUBBLE, 'r:5 c6>c3:16 c5>c2:14 c4>c1:30'],
  ],
  // Two notes a semitone apart beat like struck metal.
  'ring-clash': [
    [TICK, 'g6>b6:4'],
    [THUD, 'a3>a2:7'],
    [BELL, 'a6:18'],
    [BELL, 'g#6:18'],
    [BLIP, 'r:4 d5:6'],
  ],
  'ring-guard': [
    [TICK, 'c6:3'],
    [CHIME, 'd5:20'],
    [BELL, 'a5:30'],
    [BELL, 'e7:20'],
  ],
  'ring-dodge': [
    [SWISH, 'c4>c7:14'],
    [BELL, 'r:5 d6>d7:6'],
  ],
  'ring-heal': [
    [CHIME, 'f5:7 a5 c6 f6:18'],
    [BELL, 'r:28 a6:7 c7:18'],
  ],
  'ring-afflict': [[{ ...BUZZ, gain: 0.16 }, 'd5>ab4:8 c5>f#4 ab4>d4:18']],
  'ring-fall': [
    [BUZZ, 'a4>d2:40'],
    [THUD, 'r:40 a3>d1:16 r:4 a2>d1:16'],
    [RUBBLE, 'r:40 c5>c2:40'],
  ],
  'ring-lift': [[CHIME, 'a5>d6:4 a6:3']],
  'ring-place': [
    [SWISH, 'c7>c6:7'],
    [THUD, 'r:7 d4>d3:5'],
    [CHIME, 'r:7 d6:8'],
  ],
  'ring-raise': [
    [BLIP, 'a4:6 d5 e5 a5 d6 e6 a6:24'],
    [BELL, 'r:36 f#6:6 a6 d7:24'],
  ],
  'ring-melt': [
    [SWISH, 'c7>c4:45'],
    [CHIME, 'd6>a5:12 g5>c6:6 d5>g5 a4>d5 d4>a4:10'],
  ],
  'ring-gem': [[CHIME, 'a6:4 d7 a7:8']],
  'ring-step': [[THUD, 'a3>a2:5 r:5 e4>e3:5']],
};
