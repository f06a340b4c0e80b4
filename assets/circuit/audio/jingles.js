import { BRASS, CHIME, FLUTE, HARP, HORN, PICKED_BASS, PLUCK, ROUND_BASS } from '../../lib/instruments.js';

const band = { melody: BRASS, counter: HORN, harmony: PLUCK, bass: PICKED_BASS };
const chamber = { melody: FLUTE, counter: HORN, harmony: HARP, bass: ROUND_BASS };

/** @type {Record<string, import('../../../shell/audio/arrange.js').Score>} */
export const jingles = {
  // Both wins start in the fight's D minor and end in D major.
  'circuit-won': {
    tempo: 208,
    stepsPerBeat: 3,
    voices: band,
    sections: [
      {
        chords: 'Dm C | D',
        melody: 'a4:1 d5 e5 a5:3 g5:2 c6:1 e6:3 | d6:5 r:7',
        counter: 'f4:6 e5 | f#5:5 r:7',
        harmony: '123:3 234 123 234 | 345:5 r:7',
        bass: 'R:3 R R R | R:5 r:7',
        drums: 'k..s..k..sss | c...........',
      },
    ],
  },
  'circuit-cleared': {
    tempo: 172,
    stepsPerBeat: 3,
    voices: band,
    sections: [
      {
        chords: 'Dm | Bb C | D',
        melody: 'a4:3 d5:2 e5:1 a5:6 | bb5:1 a5 bb5 d6:3 c6:1 bb5 c6 e6:3 | f#6:1 e6 d6 a6:4 r:5',
        counter: 'f4:6 a4 | f5:6 g5 | f#5:9 r:3',
        harmony: '1:1 2 3 4 5 6 7 6 5 4 3 2 | % | 345:9 r:3',
        bass: 'R:2 R:1 R:2 R:1 R:2 R:1 O F R | % | R:9 r:3',
        drums: 'c.ks.kk.ks.k | k.ks.ksssttl | c..c........',
      },
    ],
  },
  // The throw falls a semitone short and sinks.
  'circuit-lost': {
    tempo: 132,
    stepsPerBeat: 3,
    voices: chamber,
    sections: [
      {
        chords: 'Dm Bb7 | Dm',
        melody: 'a4:3 d5:2 e5:1 ab5:3 g5:2 f5:1 | d5:5 r:7',
        counter: 'f4:12 | f4:5 r:7',
        harmony: '4:3 3 2 1 | 12:5 r:7',
        bass: 'R:6 R | d2:6 r',
        drums: 'l.....l....b | k...........',
      },
    ],
  },
  // Bells that end on an open chord, with nothing resolved.
  'circuit-portal': {
    tempo: 172,
    stepsPerBeat: 3,
    voices: { ...chamber, melody: { ...CHIME, echo: 0.4 } },
    sections: [
      {
        chords: 'Ebmaj7 | Dsus',
        melody: 'bb4:1 eb5 f5 bb5:3 bb5:1 eb6 f6 bb6:3 | a6:2 r:10',
        harmony: '1:1 2 3 4 5 6 4 5 6 7 8 9 | 567:3 r:9',
        bass: 'R:12 | R:4 r:8',
        drums: 'c........... | o...........',
      },
    ],
  },
};
