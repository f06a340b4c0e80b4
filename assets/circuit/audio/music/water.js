// A boat song in F major, rocking in 9/8 over a rippling harp. A step is a quaver.
import { FLUTE, HARP, HORN, ROUND_BASS } from '../../../lib/instruments.js';

const opening = 'c5:1 f5 g5 c6:5 a5:1 | g5:3 e5:2 g5:1 a5:3 | f5:1 g5 a5 d5:5 f5:1 | g5:6 r:3';

const shallows = {
  chords: 'F | Am7 | Bbmaj7 | C | F | Dm7 | Gm7 | C7',
  melody: `${opening}
    c5:1 f5 g5 c6:5 a5:1 | d6:3 c6:2 a5:1 f5:3 | g5:1 a5 bb5 d5:3 f5 | e5:3 g5 r`,
};

const current = {
  chords: 'F | Am7 | Bbmaj7 | C | Dm7 | Gm7 | C7 | F',
  melody: `${opening}
    a5:1 c6 d6 f6:5 d6:1 | d6:3 bb5:2 a5:1 g5:3 | c6:1 bb5 a5 g5:3 e5 | f5:6 r:3`,
  counter: 'a4:9 | c5:9 | f4:9 | e4:6 g4:1 c5 e5 | f5:9 | d5:9 | bb4:9 | a4:6 c5:1 a4 g4',
};

const depths = {
  chords: 'Dm | Am | Bb | F/A | Gm7 | Am7 | Bbmaj7 | C7',
  melody: `a4:3 d5:2 e5:1 f5:3 | e5:6 c5:3 | bb4:3 d5:2 f5:1 bb5:3 | a5:6 f5:3
    g5:2 a5:1 bb5:2 c6:1 d6:3 | c6:2 a5:1 e5:6 | f5:2 g5:1 a5:2 bb5:1 d6:3 | c6:3 g5 r`,
  counter: 'f4:9 | a4:9 | f4:9 | c5:9 | bb4:9 | c5:9 | d5:9 | e5:6 bb4:3',
  harmony: '6:1 4 2 5 3 1 4 3 2',
  bass: 'R:2 R:1 F:2 F:1 O:2 F:1',
  drums: 'k.hb.hk.b | % | % | k.hb.hotl',
};

/** @type {import('../../../../shell/audio/arrange.js').Score} */
export const water = {
  tempo: 116,
  stepsPerBeat: 2.25,
  voices: {
    melody: { ...FLUTE, cutoff: 1100, gain: 0.135 },
    counter: HORN,
    harmony: HARP,
    bass: { ...ROUND_BASS, gain: 0.19 },
  },
  backing: {
    harmony: '1:1 2 3 4 5 6 5 4 3',
    bass: 'R:5 R:1 F:3',
    drums: 'k.hh.hb.h | % | % | k.hh.hb.o',
  },
  sections: [shallows, current, depths],
};
