import { BRASS, FLUTE, HARP, HORN, PLUCK, ROUND_BASS } from '../../lib/instruments.js';

/** @typedef {import('../../../shell/audio/arrange.js').Score} Score */

const band = { melody: BRASS, counter: HORN, harmony: PLUCK, bass: ROUND_BASS };
const chamber = { ...band, melody: FLUTE, harmony: HARP };

/** @type {Record<string, Score>} */
export const jingles = {
  'match-won': {
    tempo: 168,
    voices: band,
    sections: [
      {
        chords: 'G D7 | G',
        melody: 'd5:3 g5 a5:2 d6 c6 a5 f#5 | g5:1 b5 d6 g6:7 r:6',
        counter: 'b4:8 f#5:4 c5 | b4:10 r:6',
        harmony: '1:1 2 3 4 1 2 3 4 1 2 3 4 2 3 4 5 | 234:10 r:6',
        bass: 'R:3 R R:2 R:4 R | R:10 r:6',
        drums: 'k..s..s.k.s.ssss | c...............',
      },
    ],
  },
  'match-lost': {
    tempo: 132,
    voices: chamber,
    sections: [
      {
        chords: 'Am B7 | Em',
        melody: 'c6:3 a5 e5:2 f#5:4 d#5 | e5:8 r',
        counter: 'e5:4 c5 b4 a4 | g4:8 r',
        harmony: '4:2 3 2 1 4 3 2 1 | 13:8 r',
        bass: 'R:8 R | R:8 r',
        drums: 'l.......l.....b. | k...............',
      },
    ],
  },
  trophy: {
    tempo: 144,
    voices: band,
    sections: [
      {
        chords: 'D G/B | Em7 A7 | D',
        melody: 'a4:3 d5 e5:2 b5:6 a5:2 | g5:3 b5 d6:2 c#6 a5 c#6 e6 | d6:12 r:4',
        counter: 'f#4:8 d5 | e5:8 g5 | f#5:12 r:4',
        harmony: '13:3 13 13:2 2:1 3 4 5 2 3 4 5 | % | 1:1 2 3 4 345:8 r:4',
        bass: 'R:3 R R:2 R:4 O | % | R:12 r:4',
        drums: 'k..s..s.c...s.ss | k..s..s.ssssttll | c...............',
      },
    ],
  },
  milestone: {
    tempo: 160,
    voices: chamber,
    sections: [
      {
        chords: 'Bb C | F',
        melody: 'f5:2 bb5 c6 d6 e6:3 c6 g6:2 | f6:8 r',
        counter: 'd5:8 g5 | a5:8 r',
        harmony: '2:1 3 4 5 6 5 4 3 2 3 4 5 6 5 4 3 | 456:8 r',
        bass: 'R:8 R | O:8 r',
        drums: 'k.h.b.h.k.h.b.bb | c...............',
      },
    ],
  },
  // Both lifts peak on the third beat, which at this tempo is 0.75 s in.
  lift: {
    tempo: 160,
    voices: band,
    sections: [
      {
        chords: 'Asus D | D',
        melody: 'a4:3 d5 e5:2 a5:5 f#5:1 a5 c#6 | d6:6 r:10',
        counter: 'r:8 f#5 | f#5:6 r:10',
        harmony: '1:1 2 3 4 2 3 4 5 345:8 | 345:6 r:10',
        bass: 'r:8 R | R:6 r:10',
        drums: 'b.b.bbssck...sss | s...............',
      },
    ],
  },
  'lift-world': {
    tempo: 160,
    voices: band,
    sections: [
      {
        chords: 'Asus D | Bb C | D',
        melody: 'a4:3 d5 e5:2 a5:8 | f5:3 bb5 c6:2 g5:3 c6 d6:2 | f#6:1 e6 d6 a6:11 r:2',
        counter: 'r:8 f#5 | d5:8 e5 | f#5:14 r:2',
        harmony: '1:1 2 3 4 2 3 4 5 3456:8 | 1:1 2 3 4 2 3 4 5 1 2 3 4 2 3 4 5 | 345:14 r:2',
        bass: 'r:8 R | R:3 R R:2 R:4 O | R:14 r:2',
        drums: 'b.ttssssck....ss | c..s..s.ssssttll | c..c............',
      },
    ],
  },
};
