// Tense, in C minor. The motif is wrenched up a semitone, and the bass climbs by semitones to the climax.
import { HORN, PICKED_BASS, PLUCK, REED } from '../../../lib/instruments.js';

const opening = `g4:3 c5 d5:2 g5:6 f#5:1 g5 | ab5:3 g5 f5:2 eb5:4 c5 | ab4:3 db5 eb5:2 ab5:6 g5:1 ab5
  b5:3 ab5 g5:2 f5:4 d5 | eb5:2 d5 c5 d5 eb5 g5 c6:4`;

const threat = {
  chords: 'Cm | Ab/C | Db | G7/B | Cm | Eb/Bb | D7/A | G',
  melody: `${opening} | bb5:3 ab5 g5:2 eb5:4 g5 | f#5:2 a5 c6 a5 f#5 eb5 d5 c5 | b4:2 r d5 r g5:4 r`,
  harmony: '3:1 2 1 3 2 1 4 2 3 2 1 3 2 1 4 2',
  bass: 'R:2 R:1 R O:2 R:1 R R:2 R:1 R O:2 R | % | % | % | % | % | % | g2:2 r g2 r g2 ab2 a2 b2',
  drums: `c.hks.h.k.hks.h. | k.hks.h.k.hks.h. | % | k.hks.h.k.hks.ss
    k.hks.h.k.hks.h. | % | % | s...s...ssttllss`,
};

const defiance = {
  ...threat,
  chords: 'Cm | Ab/C | Db | G7/B | Cm | Ab | Fm G7 | Cm',
  melody: `${opening} | eb6:3 d6 c6:2 ab5:4 c6 | ab5:2 g5 f5 ab5 g5 f5 d5 b4 | c5:8 r`,
  counter:
    'eb4:8 eb5 | c5:8 ab4 | f4:8 f5 | d5:8 b4 | g4:8 c5 | c5:8 eb5 | c5:8 b4:4 f4 | eb4:8 g4:2 ab4 bb4 b4',
  bass: 'R:2 R:1 R O:2 R:1 R R:2 R:1 R O:2 R | % | % | % | % | % | % | c3:2 r c3 r c3 bb2 ab2 g2',
};

const climb = {
  chords: 'Fm | F#dim | Cm/G | Ab | F7/A | Bbm | G7/B | G7',
  melody: `c5:8 f5:6 eb5:1 f5 | c5:8 a5:4 f#5 | g5:8 eb5:6 f5:1 g5 | c6:8 ab5:4 eb5
    c6:8 f5:6 g5:1 a5 | bb5:8 db6:4 bb5 | d6:3 b5 g5:2 d6:3 f6 d6:2 | d6:1 c6 b5 ab5 g5 f5 eb5 d5 b4:4 r`,
  counter: 'ab4:16 | a4:8 c5 | c5:16 | eb5:8 c5 | eb5:8 c5 | db5:8 f5 | f5:16 | f5:4 b4 g4 r',
  harmony: '1:1 2 3 4 5 4 3 2 1 2 3 4 5 4 3 2',
  bass: 'R:2 R O R R O R O',
  drums: 'c.h.k.h.s.h.k.hk | k.h.k.h.s.h.k.hk | % | % | k.s.k.s.k.s.k.s. | % | % | ssssttttllllk...',
};

const heartbeat = {
  chords: 'Cm | Db/C | Cm | Db G7',
  melody: 'g5:2 r g5 r g5 r f#5 g5 | ab5:12 f5:4 | c6:2 r c6 r c6 r b5 c6 | db6:8 b5:4 r',
  harmony: '3:1 2 3 2 3 2 3 2 3 2 3 2 3 2 3 2',
  bass: 'R:3 R r:2 R:3 R r:2',
  drums: 'l..l..h.l..l..h. | % | % | l..l..s.ssssssss',
};

/** @type {import('../../../../shell/audio/arrange.js').Score} */
export const final = {
  tempo: 176,
  voices: { melody: REED, counter: HORN, harmony: PLUCK, bass: PICKED_BASS },
  sections: [threat, defiance, climb, heartbeat],
};
