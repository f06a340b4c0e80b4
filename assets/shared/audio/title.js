// Heroic, in D major. The theme is stated, answered with a horn, then carried through D minor and back.
import { BRASS, HORN, PLUCK, ROUND_BASS } from '../../lib/instruments.js';

const opening = 'a4:3 d5 e5:2 a5:8 | g5:6 f#5:1 g5 e5:4 c5 | d5:3 g5 a5:2 b5:6 a5:1 g5 | a5:12 d5:2 e5';

const theme = {
  chords: 'D | C | G/B | D | Bm | G | E7/G# | Asus A',
  melody: `${opening}
    f#5:3 e5 d5:2 b5:6 a5:2 | g5:3 f#5 e5:2 d5:4 b4:2 d5 | e5:3 f#5 g#5:2 b5:4 g#5 | a5:8 e5:4 c#5:2 b4`,
  harmony: '13:3 13 13:2 24:4 1:1 2 3 4',
  bass: `R:3 R R:2 R:4 F:2 R | % | % | d3:3 d3 a2:2 d3:6 c#3:2
    R:3 R R:2 R:4 b2:2 a2 | R:3 R R:2 R:4 F:2 R | % | a2:3 a2 a2:2 a2 g2 a2 c#3`,
  drums: `c..ks.h.k.h.s.ss | k..ks.h.k.h.s.ss | % | k..ks.h.k.ssssss
    k..ks.h.k.h.s.ss | % | % | k..ks.s.ssttllss`,
};

const answer = {
  ...theme,
  chords: 'D | C | G/B | D | Bm | G Gm | D/A A7 | D',
  melody: `${opening}
    f#5:3 e5 d5:2 b5:6 c#6:2 | d6:6 b5:2 bb5:4 g5 | a5:3 f#5 d5:2 e5:4 g5:2 c#5 | d5:12 r:4`,
  counter: `f#4:8 r:2 d4 f#4 a4 | c5:8 g4 | b4:8 d5 | f#5:2 e5 d5 c#5 d5:4 a4
    b4:8 d5:6 e5:2 | b4:4 d5 g5 d5 | f#5:3 d5 a4:2 c#5:4 g4 | f#4:4 a4:2 g4 f#4 e4 d4:4`,
  bass: `R:3 R R:2 R:4 F:2 R | % | % | d3:3 d3 a2:2 d3:6 c#3:2
    R:3 R R:2 R:4 b2:2 a2 | g2:3 g2 g2:2 g2:4 bb2 | R:3 R R:2 R:4 O:2 R | d3:3 d3 a2:2 d3:4 c3`,
};

const journey = {
  chords: 'Bb | C | Am | Dm | Gm | C7 | Gm/Bb | Asus A',
  melody: `d5:6 f5:2 bb5:6 a5:2 | g5:6 e5:2 c5:8 | c5:6 e5:2 a5:6 g5:2 | f5:6 e5:2 d5:8
    d5:3 g5 a5:2 bb5:8 | e5:3 g5 bb5:2 c6:8 | d6:6 c6:2 bb5:4 g5 | a5:12 r:4`,
  counter: 'bb4:8 d5 | c5:8 g4 | a4:8 c5 | a4:8 f4 | bb4:8 d5 | c5:8 e5 | g5:8 d5 | d5:8 c#5',
  harmony: '1:1 2 3 4 5 4 3 2 1 2 3 4 5 4 3 2',
  bass: 'R:6 R:2 F:4 R | % | % | % | R:2 R O R R R O R | % | % | a2:3 a2 a2:2 a2 g2 a2 c#3',
  drums: 'c.h.h.hks.h.h.o. | k.h.h.hks.h.h.o. | % | % | k.h.s.h.k.h.s.h. | % | % | s..s..s.ssssttll',
};

/** @type {import('../../../shell/audio/arrange.js').Score} */
export const title = {
  tempo: 132,
  voices: { melody: BRASS, counter: HORN, harmony: PLUCK, bass: ROUND_BASS },
  sections: [theme, answer, journey],
};
