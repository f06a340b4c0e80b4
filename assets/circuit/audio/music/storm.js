// A chase in C Dorian and a fast 4/4, under a rain of semiquavers.
import { HORN, PICKED_BASS, PLUCK, REED } from '../../../lib/instruments.js';

const hook = 'g4:2 c5 d5 g5:6 f5:2 g5';
const opening = `${hook} | a5:3 g5 f5:4 c5:2 r:4 | g4:2 bb4 eb5 g5:6 f5:2 g5 | bb5:3 a5 f5:4 d5:2 r:4
  ${hook} | a5:3 bb5 c6:4 a5:2 f5:4 | g5:3 bb5 g5:2 a5:3 c6 a5:2`;

const squall = {
  chords: 'Cm | F | Eb | Bb | Cm | F | Eb F | Gm',
  melody: `${opening} | g5:12 r:4`,
};

const gale = {
  chords: 'Cm | F | Eb | Bb | Cm | F | Eb F | Cm',
  melody: `${opening} | c6:12 r:4`,
  counter: 'g4:16 | a4:12 c5:2 a4 | bb4:16 | f4:12 bb4:2 a4 | g4:16 | c5:16 | bb4:8 c5 | eb5:12 d5:2 c5',
};

const eye = {
  chords: 'Eb | F | Gm | Dm | Eb | F | Gsus | Gm',
  melody: `bb5:6 g5 bb5:4 | c6:6 a5 c6:4 | d6:12 c6:2 bb5 | a5:8 f5:4 d5
    bb5:6 g5 bb5:4 | c6:6 f6 c6:4 | d6:6 c6 d6:4 | bb5:8 g5:4 r`,
  counter: 'eb5:16 | f5:16 | bb4:16 | d5:8 a4 | eb5:16 | a4:16 | g4:16 | bb4:8 d5',
  bass: 'R:6 R O:4',
  drums: 'c.h.h.h.s.h.h.hk | k.h.h.h.s.h.h.hk | % | k.h.s.h.ssttllll',
};

// Each fork of lightning is answered by thunder on the toms.
const lightning = {
  chords: 'Cm | F/C | Cm | F/C | Eb | F | Gm | Gm',
  melody: `c6:1 g5 bb5 f5 g5 eb5 c5:2 r:8 | r:8 a4:3 c5 f5:2 | c6:1 g5 bb5 f5 g5 eb5 c5:2 r:8 | r:8 c5:3 f5 a5:2
    eb6:1 bb5 c6 g5 bb5 g5 eb5:2 r:8 | f6:1 c6 d6 a5 c6 a5 f5:2 r:8 | g5:3 g5 a5:2 bb5:3 bb5 c6:2 | d6:12 r:4`,
  drums: 'c...s...ttlllll. | k.h.s.hkk.h.s.ss',
};

/** @type {import('../../../../shell/audio/arrange.js').Score} */
export const storm = {
  tempo: 164,
  voices: {
    melody: { ...REED, duty: 0.18, gain: 0.14, cutoff: 5000 },
    counter: HORN,
    harmony: { ...PLUCK, duty: 0.5, gain: 0.045 },
    bass: PICKED_BASS,
  },
  backing: {
    harmony: '6:1 4 2 5 3 1 6 4 2 5 3 1 4 3 2 1',
    bass: 'R:2 R O R R O R F',
    drums: 'k.h.s.hkk.h.s.h. | % | % | k.h.s.hkk.h.s.ss',
  },
  sections: [squall, gale, eye, lightning],
};
