// Glass bells in E flat Lydian, skating in 5/4 (3+3+2+2) with sleigh bells. A step is a quaver.
import { CHIME, HORN, KEYS, ROUND_BASS } from '../../../lib/instruments.js';

const opening = `g6:3 d6 bb5:2 d6 | c6:3 a5 f5:4 | bb4:1 eb5 f5 bb5:3 g5:2 bb5 | a5:6 r:4
  g6:3 d6 bb5:2 d6 | f6:3 c6 a5:2 c6`;

const flurry = {
  chords: 'Ebmaj7 | F/Eb | Ebmaj7 | F/Eb | Gm7 | Dm7 | Cm7 | F',
  melody: `${opening} | eb6:2 d6:1 c6:3 g5:2 bb5 | a5:6 r:4`,
};

const drifts = {
  chords: 'Ebmaj7 | F/Eb | Ebmaj7 | F/Eb | Gm7 | Dm7 | F | Eb',
  melody: `${opening} | c6:2 bb5:1 a5:3 f5:2 a5 | g5:6 r:4`,
  counter: 'bb4:10 | a4:10 | g4:10 | c5:6 a4:2 c5 | d5:10 | a4:10 | c5:10 | bb4:6 a4:2 bb4',
};

const aurora = {
  chords: 'Cm7 | Dm7 | Eb | F | Gm7 | F/A | Cm7 | F',
  melody: `g5:1 c6 d6 eb6:3 c6:4 | a5:1 d6 eb6 f6:3 d6:4 | bb5:1 eb6 f6 g6:3 bb6:2 g6 | a6:6 f6:4
    g6:2 f6:1 d6:3 bb5:2 d6 | f6:2 eb6:1 c6:3 a5:2 c6 | eb6:2 d6:1 bb5:3 g5:2 bb5 | c6:3 a5 c6:2 f6`,
  counter: 'g4:10 | a4:10 | bb4:10 | c5:10 | d5:10 | c5:10 | eb5:10 | c5:6 a4:4',
  harmony: '3:1 5 7 4 6 8 7 5 6 4',
  drums: 'khhbhhkhbo | % | % | khhbhhobob',
};

/** @type {import('../../../../shell/audio/arrange.js').Score} */
export const frost = {
  tempo: 108,
  stepsPerBeat: 2.5,
  voices: {
    melody: { ...CHIME, gain: 0.24, decay: 0.45, echo: 0.2 },
    counter: { ...HORN, duty: 0.125, gain: 0.075, attack: 0.15 },
    harmony: { ...KEYS, gain: 0.04, cutoff: 3000 },
    bass: { ...ROUND_BASS, gain: 0.19 },
  },
  backing: {
    harmony: 'r:1 24 35 r 24 35 r 24 r 35',
    bass: 'R:3 R O:2 R',
    drums: 'khhohhkhbh',
  },
  sections: [flurry, drifts, aurora],
};
