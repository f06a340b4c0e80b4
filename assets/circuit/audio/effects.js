// An effect's layers start together. Lengths are in hundredths of a second.
import { BLIP, BUZZ, CHIME, CRACK, SWISH, THUD } from '../../lib/instruments.js';

/** @typedef {Record<string, import('../../../shell/audio/arrange.js').Layer[]>} Effects */

const TICK = { ...CRACK, gain: 0.22, decay: 0.015 };
const RUBBLE = { ...CRACK, gain: 0.2, decay: 0.13, cutoff: 3000 };
const BELL = { ...CHIME, gain: 0.1, decay: 0.3 };
const KNOCK = { ...THUD, decay: 0.02 };
const WHISTLE = { ...CHIME, gain: 0.16, attack: 0.015, sustain: 0.9, release: 0.02 };

/** D minor pentatonic, which is in the key of every fight's music. */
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
  // Two blows on an anvil, whose partials are out of tune with each other, then the new ring chimes.
  'ring-fuse': [
    [TICK, 'g6>b6:4 r:12 g6>b6:4'],
    [THUD, 'a3>a2:7 r:9 a3>d2:12'],
    [BELL, 'd6:6 r:10 d6:22'],
    [BELL, 'g#7:6 r:10 g#7:16'],
    [CHIME, 'r:42 a5:6 d6 a6 d7:24'],
  ],
  'ring-revive': [
    [{ ...SWISH, attack: 0.25, decay: 0.5 }, 'c3>c7:50'],
    [{ ...BUZZ, gain: 0.12, attack: 0.1 }, 'd3>d5:32'],
    [CHIME, 'r:26 a5:6 d6 e6 a6:30'],
    [BELL, 'r:44 d7:36'],
  ],
  'flux-roll': [
    [TICK, 'c6:2 r g6 r:3 e6:2 r:1 a6:2 r:4 d6:2 r:3 g6:2 r:5 e6:2 r:4 c6:2'],
    [KNOCK, 'a5:2 r d6 r:3 g5:2 r:1 c6:2 r:4 f5:2 r:3 d6:2 r:5 a5:2 r:4 g5:2'],
  ],
  // A knock and one small bounce.
  'flux-land': [
    [TICK, 'e6:3'],
    [THUD, 'd4>d3:6'],
    [KNOCK, 'a5:2 r:5 d6:2'],
  ],
  'flux-pass': [
    [BLIP, 'a5:6 d6 a6:14'],
    [BELL, 'r:12 d7:18'],
  ],
  'flux-fail': [
    [{ ...BUZZ, gain: 0.15 }, 'eb4:9 r:3 d4>ab3:22'],
    [THUD, 'r:12 a2>d2:14'],
  ],
  // The foil catches twice before it gives.
  'pack-open': [
    [{ ...CRACK, decay: 0.15 }, 'c5>g5:4 r:1 e5>c6:4 r:1 g5>b6:16'],
    [CHIME, 'r:26 d6:5 g6 a6 d7 a6 d7:20'],
    [BELL, 'r:38 a7:5 e7 g7 d7 a7:22'],
  ],
  // Two fingers in the mouth: a short swoop, a dip and a long one.
  'crew-call': [[WHISTLE, 'a5>a6:9 r:5 g6>d6:7 d6>d7:14 d7:8']],
};
