// Easy-going, in F major, with a bossa lilt. The motif's leap softens to a step.
import { FLUTE, HORN, KEYS, ROUND_BASS } from '../../../lib/instruments.js';

const stroll = {
  chords: 'Fmaj7 | Dm7 | Gm7 | C7 | Am7 | D7 | Gm7 C7 | F',
  melody: `c5:3 f5 g5:2 a5:6 r:2 | r:2 a5 g5 f5 d5:4 c5:2 d5 | bb4:3 d5 f5:2 g5:6 r:2 | r:2 g5 f5 d5 e5:6 r:2
    e5:3 g5 a5:2 c6:4 a5:2 g5 | f#5:6 a5:2 d5:4 r:2 c5 | bb4:2 d5 f5 a5 g5:3 e5 c5:2 | f5:10 r:6`,
  harmony: '123:2 r:4 123:2 r:4 234:2 r | r:4 123:2 r:4 234:3 r',
  bass: 'R:5 r:1 R:2 F:5 r:1 F:2 | % | % | c3:6 c3:2 g2:4 bb2 | R:5 r:1 R:2 F:5 r:1 F:2 | d3:6 d3:2 a2:4 f#2 | R:6 R:2 R:4 e2 | f2:6 f2:2 c3:4 a2',
  drums: 'k.h.h.b.k.h.b.h. | k.h.b.h.k.b.h.o. | k.h.h.b.k.h.b.h. | k.h.b.h.k.b.hbbb',
};

const company = {
  ...stroll,
  counter: `a4:10 c5:2 e5:4 | c5:8 a4 | f4:10 a4:2 bb4:4 | bb4:8 g4:4 bb4
    c5:8 e5 | d5:4 c5 a4 f#4 | g4:8 bb4 | a4:6 c5:2 a4 g4 f4:4`,
};

const daydream = {
  ...stroll,
  chords: 'Bbmaj7 | Bbm6 | Am7 | Dm7 | G7 | G7/B | Gm7 | Csus C7',
  melody: `r:2 d5 f5 a5:8 f5:2 | g5:6 f5:2 db5:8 | r:2 c5 e5 g5:8 e5:2 | f5:6 e5:2 d5:4 a4
    b4:3 d5 e5:2 f5:4 e5:2 d5 | g5:6 a5:2 b5:4 g5 | bb5:6 a5:2 f5:4 d5 | f5:8 e5:4 r`,
  counter: 'd4:8 f4 | f4:8 g4 | e4:8 g4 | a4:8 f4 | f4:8 b4 | d5:16 | d5:8 bb4 | g4:8 bb4',
  harmony: '1:2 3 4 2 5 3 4 2',
  bass: 'R:6 R:2 F:4 R | % | % | d3:6 d3:2 a2:4 f2 | g2:6 g2:2 d3:4 a2 | b2:6 b2:2 d3:4 b2 | R:6 R:2 F:4 R | c3:6 c3:2 c3 bb2 a2 g2',
};

/** @type {import('../../../../shell/audio/arrange.js').Score} */
export const menus = {
  tempo: 108,
  voices: { melody: FLUTE, counter: { ...HORN, gain: 0.042 }, harmony: KEYS, bass: ROUND_BASS },
  sections: [stroll, company, daydream],
};
