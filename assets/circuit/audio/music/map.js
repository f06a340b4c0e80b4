// Slinky, in A minor: a slow swing over a walking bass. The motif throws, then draws back by a semitone.
import { FLUTE, HARP, KEYS, ROUND_BASS } from '../../../lib/instruments.js';

const opening = `r:2 e4:1 a4:2 b4:1 e5:6 | eb5:5 d5:1 c5:2 a4:1 r:3 | r:2 e4:1 a4:2 b4:1 e5:2 g5:1 e5:2 d5:1
  c#5:5 bb4:1 a4:3 r | r:2 a4:1 d5:2 e5:1 a5:5 g5:1`;
const walk = 'a2:3 b2 c3 e2 | f2:3 a2 c3 bb2 | a2:3 e3 c3 b2 | a2:3 g2 e2 c#3 | d3:3 c3 a2 e2';

const prowl = {
  chords: 'Am | F7 | Am | A7 | Dm7 | F7 | Dm6/B | E7',
  melody: `${opening}
    f5:2 eb5:1 c5:2 d5:1 eb5:3 c5 | d5:5 b4:1 f5:2 e5:1 d5:2 a4:1 | g#4:2 a4:1 b4:3 r:6`,
  bass: `${walk} | f2:3 g2 a2 c3 | b2:3 d3 a2 f2 | e2:3 f#2 g#2 b2`,
};

// A vibraphone answers in the tune's rests.
const shadowed = {
  chords: 'Am | F7 | Am | A7 | Dm7 | F7 E7 | Am | Gm7 C7',
  melody: `${opening}
    f5:2 eb5:1 c5:3 d5:2 b4:1 g#4:2 b4:1 | a4:6 r | r:9 g4:2 bb4:1`,
  counter: `r:12 | r:8 c6:1 a5:3 | r:12 | r:8 g5:1 e5:2 c#5:1
    r:12 | r:12 | r:5 e5:1 a5:2 b5:1 e6:3 | d6:6 bb5`,
  bass: `${walk} | f2:3 a2 e2 g#2 | a2:3 c3 b2 a2 | g2:3 bb2 c3 e2`,
};

const lamplight = {
  chords: 'Fmaj7 | Fm6 | Em7 | A7 | Dm7 | Bb7 | B7 | E7',
  melody: `a4:3 c5:2 e5:7 | d5:5 c5:1 ab4:3 r | g4:3 b4:2 d5:7 | c#5:2 e5:1 g5:2 f5:1 e5:3 r
    f5:5 e5:1 d5:2 a4:1 c5:2 d5:1 | f5:3 ab5:2 g5:1 f5:3 d5 | d#5:5 f#5:1 a5:3 f#5 | g#5:2 f5:1 e5:2 d5:1 b4:3 r`,
  counter: 'a5:12 | ab5:12 | g5:12 | r:12 | a4:12 | ab4:12 | a4:12 | g#4:12',
  harmony: '123:5 123:7',
  bass: `f2:3 a2 c3 a2 | f2:3 c3 ab2 f2 | e2:3 g2 b2 g2 | a2:3 c#3 e3 c#3
    d3:3 a2 d3 c3 | bb2:3 ab2 f2 bb2 | b2:3 f#2 b2 d#3 | e3:3 d3 b2 g#2`,
};

/** @type {import('../../../../shell/audio/arrange.js').Score} */
export const map = {
  tempo: 98,
  stepsPerBeat: 3,
  voices: {
    // An echo would blur the tune's semitones.
    melody: { ...FLUTE, sustain: 0.5, echo: 0 },
    counter: HARP,
    harmony: KEYS,
    bass: { ...ROUND_BASS, gain: 0.22, sustain: 0.45 },
  },
  backing: {
    harmony: '123:2 r:3 123:1 r:6 | r:2 123:3 r:4 123:1 r:2',
    drums: 'h..b.hh..b.h | % | % | h..b.hh.bo.b',
  },
  sections: [prowl, shadowed, lamplight],
};
