// A ghosts' waltz in A Aeolian: a theremin over an organ, then a music box joins. A step is a semiquaver.
import { HARP, KEYS, ROUND_BASS } from '../../../lib/instruments.js';

/** @type {import('../../../lib/instruments.js').Instrument} */
const THEREMIN = { wave: 'triangle', gain: 0.17, attack: 0.05, sustain: 0.9, release: 0.1, vibrato: 0.45 };

const opening = 'e5:4 a5 b5 | e6:8 c6:4 | c6:4 a5 f5 | b5:8 b5>f5:4';
const whirl = 'c6:2 b5 a5:4 f5 | d6:2 c6 b5:4 g5 | e6:2 d6 b5:4 g5 | a5:12';

const haunt = {
  chords: 'Am | Am | F | Dm6 | Am | C | Dm6 | Em',
  melody: `${opening} | e5:4 a5 b5 | e6:8 g6:4 | f6:4 d6 b5 | e6:8 e6>e5:4`,
};

const candles = {
  chords: 'Am | Am | F | Dm6 | F | Dm | Em | Am',
  melody: `${opening} | a5:4 c6 f6 | f6:2 e6 d6:4 a5 | g5:4 b5 g5 | a5:8 r:4`,
  counter:
    'c5:12 | r:4 c5:2 e5 a5 e5 | a4:12 | r:4 d5:2 f5 d5 b4 | c5:12 | f5:12 | e5:12 | r:4 c5:2 e5 a5 b5',
};

const dance = {
  chords: 'F | G | Em | F | Dm | Am | Bdim | Em',
  melody: `${whirl} | f5:2 e5 d5:4 a5 | e5:2 d5 c5:4 a5 | f5:4 b5 d6 | b5:8 r:4`,
  counter: 'a4:12 | b4:12 | g4:12 | r:4 c6:2 f6 c6 f5 | a4:12 | a4:12 | b4:12 | r:4 e5:2 g5 e5 b4',
  bass: 'R:4 F O',
  drums: 'k.h.b.h.b.h. | % | % | k.h.b.h.bbo.',
};

const cockcrow = {
  ...dance,
  chords: 'F | G | Em | F | Dm | Am | Dm6 | Em',
  melody: `${whirl} | f6:2 e6 d6:4 a5 | e6:2 d6 c6:4 a5 | b5:4 f5 d5 | e5:8 r:4`,
};

/** @type {import('../../../../shell/audio/arrange.js').Score} */
export const spirit = {
  tempo: 176,
  stepsPerBeat: 3,
  voices: {
    melody: THEREMIN,
    counter: { ...HARP, gain: 0.11 },
    harmony: { ...KEYS, attack: 0.02, sustain: 0.6 },
    bass: { ...ROUND_BASS, gain: 0.2, sustain: 0.5 },
  },
  backing: {
    harmony: 'r:4 123:3 r:1 123:3 r:1',
    bass: 'R:8 r:4 | R:8 F:4',
    drums: 'k...h...b... | k...h.h.b...',
  },
  sections: [haunt, candles, dance, cockcrow],
};
