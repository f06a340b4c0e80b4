// Jubilant, in G major: a parade in skipping triplets.
import { BRASS, HORN, PLUCK, ROUND_BASS } from '../../../lib/instruments.js';

const opening = `d5:2 g5:1 a5:2 b5:1 d6:5 b5:1 | c6:1 d6 e6 c6:2 g5:1 b5:3 g5
  a5:1 b5 c6 e5:2 g5:1 f#5:2 a5:1 d5:2 c6:1 | b5:2 g5:1 a5:2 b5:1 a5:3 r | d5:2 g5:1 a5:2 b5:1 d6:5 b5:1`;

const parade = {
  chords: 'G | C G/B | Am7 D7 | G D/F# | G | C Em | A7 | D',
  melody: `${opening}
    e6:1 d6 c6 g5:2 a5:1 b5:3 e5 | c#5:1 e5 g5 a5:2 b5:1 c#6:2 a5:1 e5:2 g5:1 | f#5:3 a5:2 f#5:1 d5:3 r`,
  harmony: 'r:2 23:1 34:2 23:1 r:2 23:1 34:2 23:1',
  bass: 'R:2 r:1 F:2 r:1 R:2 r:1 F:2 R:1 | % | % | % | % | % | a2:3 c#3 e3 a2 | d3:3 c3 b2 a2',
  drums: 'c.hs.hk.hs.s | k.hs.hk.hs.s | % | k.hs.hk.ssss | k.hs.hk.hs.s | % | % | k.ss.stttlll',
};

const cheers = {
  ...parade,
  chords: 'G | C G/B | Am7 D7 | G D/F# | G | C C#dim | G/D D7 | G',
  melody: `${opening}
    e6:1 d6 c6 g5:2 c6:1 c#6:3 e6 | d6:2 b5:1 g5:2 b5:1 a5 b5 c6 f#5:2 a5:1 | g5:8 r:4`,
  counter: `b4:6 g5:3 f#5 | e5:6 d5 | c5:6 a4 | d5:6 f#5:3 e5:1 d5 c5
    b4:6 g5:3 f#5 | e5:6 g5 | b4:6 c5 | b4:3 d5:2 c5:1 b4 a4 g4 a4 b4 d5`,
  bass: 'R:2 r:1 F:2 r:1 R:2 r:1 F:2 R:1 | % | % | % | % | c3:3 c3 c#3 c#3 | d3:3 d3 a2 f#2 | g2:3 g2 a2 b2',
};

const lapOfHonour = {
  chords: 'C | D/C | Bm | Em | Eb | F | Am7 | D7',
  melody: `e5:5 g5:1 c6:3 b5:2 g5:1 | a5:6 f#5:3 d5 | d5:5 f#5:1 b5:3 a5:2 f#5:1 | g5:6 e5:3 r
    eb5:2 g5:1 a5:2 g5:1 bb5:6 | f5:2 a5:1 bb5:2 a5:1 c6:6 | e6:3 c6:2 b5:1 a5:3 g5 | f#5:1 g5 a5 b5 c6 c#6 d6:3 r`,
  counter: 'c5:6 e5 | d5:6 a4 | b4:6 d5 | b4:6 g4 | bb4:6 g5 | c5:6 a5 | g5:6 e5 | c5:6 d5',
  harmony: '1:1 2 3 4 3 2 3 4 5 4 3 2',
  bass: 'R:5 R:1 O:3 R | % | % | % | R:2 R:1 F:2 F:1 O:3 F | % | % | d3:3 c3 b2 a2',
  drums: 'c.hh.hs.hh.k | k.hh.hs.hh.k | % | % | c.ks.hk.hsss | % | k.hs.hk.hs.s | sssssstttlll',
};

/** @type {import('../../../../shell/audio/arrange.js').Score} */
export const victory = {
  tempo: 138,
  stepsPerBeat: 3,
  voices: { melody: BRASS, counter: HORN, harmony: PLUCK, bass: ROUND_BASS },
  sections: [parade, cheers, lapOfHonour],
};
