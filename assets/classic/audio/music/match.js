// Driving, in E minor. Clipped verses, a long-breathed chorus, and a break that counts in a throw.
import { BRASS, HORN, PICKED_BASS, PLUCK } from '../../../lib/instruments.js';

const opening = `b4:3 e5 f#5:2 b5:4 r:2 a5 | g5:2 f#5 e5 d5 e5:4 r:2 b4 | c5:3 e5 f#5:2 g5:4 r:2 e5
  f#5:2 g5 a5 f#5 d5:6 r:2 | b4:3 e5 f#5:2 b5:4 r:2 a5 | b5:2 d6 b5 a5 g5:4 r:2 d5`;

const verse = {
  chords: 'Em | Em | C | D | Em | G | Am | B7',
  melody: `${opening} | e5:3 a5 b5:2 c6 b5 a5 g5 | f#5:6 e5:2 d#5:4 r`,
  harmony: 'r:2 23 r 23 r 23 r:1 23 34:2',
  bass: 'R:2 R O R R:1 R R:2 O F | % | % | % | % | % | % | b2:2 b2 b2 b2 b2 a2 g2 f#2',
  drums: `c.h.s.hkk.h.s.h. | k.h.s.hkk.h.s.h. | % | k.h.s.hkk.h.s.ss
    k.h.s.hkk.h.s.h. | % | % | k.h.s.hks.ssttll`,
};

const reply = {
  ...verse,
  chords: 'Em | Em | C | D | Em | G | C B7 | Em',
  melody: `${opening} | c6:3 b5 g5:2 a5:3 f#5 d#5:2 | e5:10 r:6`,
  counter:
    'g4:8 b4 | b4:8 g4 | g4:8 c5 | a4:8 f#4:4 a4 | g4:8 b4 | d5:8 b4 | e5:8 d#5:4 a4 | g4:6 b4:2 g4 a4 b4 d5',
  bass: 'R:2 R O R R:1 R R:2 O F | % | % | % | % | % | R:2 R O R R R O R | e2:2 e2 e3 e2 e2 g2 a2 b2',
};

const chorus = {
  chords: 'C | D | Bm | Em | Am | D7 | G C | F#7 B',
  melody: `g5:12 e5:2 g5 | a5:6 f#5:2 d5:4 e5 | f#5:12 d5:2 f#5 | g5:6 e5:2 b4:8
    c5:2 e5 a5 b5 c6:6 b5:2 | a5:6 f#5:2 a5:4 c6 | b5:6 d6:2 e6:4 c6 | a#5:4 c#6 b5:8`,
  counter: 'e5:4 d5 c5:8 | d5:8 a4 | d5:4 c#5 b4:8 | b4:8 g4 | a4:8 e5 | d5:8 f#5 | g5:16 | e5:8 d#5',
  harmony: '1:1 2 3 4 2 3 4 5 1 2 3 4 5 4 3 2',
  bass: 'R:2 O R O R O R O',
  drums: 'c.o.s.o.k.o.s.o. | k.o.s.o.k.o.s.o. | % | % | % | % | % | s.sks.sksssstlss',
};

const standoff = {
  chords: 'Em | F | Em | F B7',
  melody: 'e5:2 r e5 r e5 r b5:4 | c6:2 b5 a5 g5 f5:8 | e5:2 r e5 r e5 r b5:4 | c6:2 b5 a5 f5 d#5:4 f#5',
  harmony: '123:2 r 123 r 123 r 234:4 | 1:1 2 3 4 1 2 3 4 1 2 3 4 5 4 3 2',
  bass: 'R:3 r:1 R:3 r:1 R:3 r:1 O:4 | R:2 R O R R R O R',
  drums: 'l.h.l.h.l.h.c... | k.h.s.hkk.h.s.h. | l.h.l.h.l.h.c... | k.s.k.s.ssssttll',
};

/** @type {import('../../../../shell/audio/arrange.js').Score} */
export const match = {
  tempo: 152,
  voices: { melody: BRASS, counter: HORN, harmony: PLUCK, bass: PICKED_BASS },
  sections: [verse, reply, chorus, standoff],
};
