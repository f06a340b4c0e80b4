// Stately, in E flat major: the motif as a hymn, over a stepping bass and a distant side drum.
import { FLUTE, HARP, HORN, ROUND_BASS } from '../../../lib/instruments.js';

const hymn = {
  chords: 'Eb | Ab Eb/G | Fm Fm7/Eb | Bbsus Bb | Eb G7/D | Cm Ab | Eb/Bb Bb7 | Eb',
  melody: `bb4:4 eb5:3 f5:1 bb5:8 | ab5:4 g5:2 f5 g5:4 eb5 | c5:4 f5:3 g5:1 ab5:4 c5 | eb5:8 d5:6 r:2
    bb4:4 eb5:3 f5:1 g5:4 b5 | c6:6 bb5:2 ab5:4 f5:2 ab5 | g5:4 eb5:2 g5 f5:6 eb5:2 | eb5:12 r:2 d5`,
  counter: `g4:12 bb4:4 | c5:8 bb4 | ab4:8 c5:4 ab4 | f4:8 bb4:4 ab4
    g4:8 b4:4 d5 | eb5:8 c5 | bb4:8 d5:4 ab4 | g4:4 ab4 bb4 g4`,
  harmony: '1:2 2 3 4 1 2 3 2',
  bass: 'eb3:8 g2 | ab2:8 g2 | f2:8 eb2 | bb2:8 bb2 | eb3:8 d3 | c3:8 ab2 | bb2:8 bb2 | eb2:8 eb3:4 d3',
  drums: 'k.......b.....bb | k.......b....... | k.......b.....bb | k.......b...bbbb',
};

const remembrance = {
  chords: 'Cm | Gm/Bb | Ab | Eb/G | Fm G7 | Cm F7/A | Ab Abm | Bbsus Bb7',
  melody: `eb5:4 g5 c6:6 bb5:2 | bb5:6 g5:2 d5:8 | c5:4 eb5 ab5:6 g5:2 | g5:6 eb5:2 bb4:8
    ab5:4 g5:2 ab5 b5:4 d6 | eb6:6 d6:2 c6:4 a5 | c6:6 bb5:2 cb6:4 ab5 | bb5:8 f5:4 d5`,
  counter:
    'g4:8 eb5 | d5:8 bb4:4 g4 | ab4:8 c5 | bb4:8 g4:4 bb4 | c5:8 d5:4 f5 | g5:8 f5 | eb5:16 | eb5:8 d5:4 ab4',
  harmony: '1:1 2 3 4 5:2 3 1:1 2 3 4 5:2 3',
  bass: 'R:12 R:4 | % | % | % | R:8 R | % | % | bb2:8 bb2:4 d3',
  drums: `k...b..bk...b.bb | % | % | k...b..bk.bbbbbb
    c...b..bk...b.bb | k...b..bk...b.bb | % | k...b..bl...l.bb`,
};

/** @type {import('../../../../shell/audio/arrange.js').Score} */
export const hall = {
  tempo: 72,
  voices: {
    melody: { ...FLUTE, duty: 0.375, attack: 0.04 },
    counter: HORN,
    harmony: HARP,
    bass: { ...ROUND_BASS, gain: 0.13 },
  },
  sections: [hymn, remembrance],
};
