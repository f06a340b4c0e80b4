// A forge in D Phrygian, stamping in 7/8 (2+2+3). The motif's third pump is flattened.
import { BRASS, HORN, PICKED_BASS, PLUCK } from '../../../lib/instruments.js';

const hook = 'a4:2 d5 eb5 d5 a5:6';

const embers = {
  chords: 'Dm | Eb | Dm | Cm | Dm | Eb | Cm | Dm',
  melody: `${hook} | g5:2 a5 bb5:4 g5:2 f5 eb5 | d5:2 eb5 f5:4 a5:2 g5 f5 | eb5:4 c5 r:6
    ${hook} | g5:2 a5 bb5:4 c6:2 bb5 g5 | g5:2 f5 eb5:4 c5:2 d5 eb5 | d5:8 r:6`,
};

const bellows = {
  ...embers,
  counter: 'f4:14 | g4:14 | a4:14 | g4:8 c5:2 bb4 g4 | f4:14 | bb4:14 | g4:14 | f4:8 a4:2 bb4 c5',
};

const eruption = {
  chords: 'Gm | Bb | F | Dm | Eb | Gm | Cm | Eb',
  melody: `d6:8 bb5:4 c6:2 | d6:4 f6 d6:6 | c6:8 a5:4 bb5:2 | a5:8 r:6
    bb5:8 g5:4 a5:2 | bb5:4 d6 bb5:6 | g5:4 c6 eb6:4 d6:2 | eb6:4 bb5 g5:2 f5 eb5`,
  counter: 'bb4:14 | bb4:14 | a4:14 | f4:8 d5:2 c5 a4 | g4:14 | d5:14 | eb5:14 | g4:14',
  harmony: '1:2 3 2 4 5 4 3',
  drums: 'c.h.s.h.k.k.s. | k.h.s.h.k.k.s. | % | k.h.s.h.ttllss',
};

const crust = {
  chords: 'Dm | Eb | Dm | Eb',
  melody: 'd5:2 d5 r:10 | eb5:2 eb5 r:10 | d5:2 d5 r:4 a4:6 | eb5:2 eb5 r:4 g4:2 bb4 g4',
  drums: 'l.l.s...l.t.t. | % | % | l.l.s...ssttll',
};

/** @type {import('../../../../shell/audio/arrange.js').Score} */
export const lava = {
  tempo: 132,
  stepsPerBeat: 3.5,
  voices: {
    // An echo would blur the tune's semitones.
    melody: { ...BRASS, duty: 0.33, cutoff: 2600, echo: 0 },
    counter: HORN,
    harmony: { ...PLUCK, duty: 0.125 },
    bass: { ...PICKED_BASS, duty: 0.25, gain: 0.15 },
  },
  backing: {
    harmony: '13:2 r 13 r 13 13 r',
    bass: 'R:2 R:1 R R:2 R:1 R O:2 F R',
    drums: 'k.h.k.h.s.h.l. | % | % | k.h.k.h.s.t.ll',
  },
  sections: [embers, bellows, eruption, crust],
};
