// A marimba dance in G Mixolydian and 12/8, over toms and a seven-stroke bell pattern. Pan pipes answer.
import { FLUTE, PLUCK, ROUND_BASS } from '../../../lib/instruments.js';

/** @type {import('../../../lib/instruments.js').Instrument} */
const MARIMBA = { wave: 'pulse', duty: 0.5, gain: 0.21, cutoff: 1000, decay: 0.13, sustain: 0.1, echo: 0.15 };

const hook = 'g5:2 g5 d5:1 g5:2 a5 d6:3';

const trail = {
  chords: 'G | F | C | G | G | F | Dm7 | G',
  melody: `${hook} | c6:2 a5 g5:1 f5:2 g5 a5:3 | g5:2 e5 g5:1 c6:2 a5 g5:3 | d5:2 f5 g5:1 g5:2 r:5
    ${hook} | c6:2 f6 e6:1 c6:2 a5 c6:3 | d6:2 c6 a5:1 f5:2 d5 f5:3 | g5:2 g5 r:8`,
};

const calls = {
  ...trail,
  counter: 'b4:12 | a4:12 | c5:12 | r:7 d6:2 b5:1 a5 g5 | b4:12 | c5:12 | a4:12 | r:4 f5:1 g5:2 b5 d6:3',
};

// The tune crosses the beat in twos.
const canopy = {
  chords: 'C | Dm | F | G | C | Am | F | Dm7',
  melody: `e6:2 e6 d6 c6 g5 c6 | d6:2 d6 c6 a5 f5 a5 | c6:2 c6 a5 f5 g5 a5 | b5:3 g5 d5 r
    e6:2 e6 d6 c6 g5 c6 | e6:2 e6 g6 e6 d6 c6 | a5:2 a5 c6 f6 e6 c6 | d6:3 a5 f5 r`,
  counter: 'g5:6 e5 | f5:6 d5 | a4:6 c5 | d5:6 b4 | g5:6 e5 | a5:6 e5 | f5:6 c5 | a4:6 c5',
  bass: 'R:3 F O F',
  drums: 'khtkhbkhtkbb | % | % | ktlktlttllbb',
};

/** @type {import('../../../../shell/audio/arrange.js').Score} */
export const jungle = {
  tempo: 122,
  stepsPerBeat: 3,
  voices: {
    melody: MARIMBA,
    counter: { ...FLUTE, wave: 'triangle', gain: 0.09, echo: 0 },
    harmony: { ...PLUCK, cutoff: 1600, gain: 0.065 },
    bass: { ...ROUND_BASS, gain: 0.22, sustain: 0.45 },
  },
  backing: {
    harmony: '4:2 3 4:1 2:2 4 3 2:1',
    bass: 'R:3 r:2 R:1 F:2 O:1 r F:2',
    drums: 'k.thlhk.tbl. | k.thlhk.tbtt | k.thlhk.tbl. | k.thlhttlbll',
  },
  sections: [trail, calls, canopy],
};
