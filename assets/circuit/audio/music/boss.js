// Grand, in D minor: brass over galloping triplets. At the end two voices trade the motif, a hand each.
import { BRASS, HORN, PICKED_BASS, PLUCK } from '../../../lib/instruments.js';

const opening = `a4:3 d5:2 e5:1 a5:6 | a5:3 g5:1 f5 e5 f5:3 d5 | f5:3 bb5:2 c6:1 d6:6
  bb5:2 a5:1 g5:3 e5:2 f5:1 g5:3 | a4:3 d5:2 e5:1 a5:6 | c6:3 bb5:1 a5 g5 a5:3 f5`;

const summons = {
  chords: 'Dm | Dm/C | Bb | Gm A7 | Dm | F/C | Eb | Asus A',
  melody: `${opening} | g5:3 bb5:2 c6:1 eb6:6 | d6:6 c#6:3 r`,
};

const onslaught = {
  chords: 'Dm | Dm/C | Bb | Gm A7 | Dm | F/C | Bb A7 | Dm',
  melody: `${opening} | d6:2 c6:1 bb5:3 a5:2 g5:1 e5:3 | d5:9 r:3`,
  counter: 'f4:6 a4 | d5:6 a4 | d5:6 f5 | d5:6 c#5 | f4:6 a4 | c5:12 | d5:6 c#5 | a4:3 g4 f4 a4',
};

const throne = {
  chords: 'Gm | Dm/F | Eb | Bb | Gm | C | F Bb | Asus A',
  melody: `bb5:9 a5:2 g5:1 | a5:6 d5 | g5:9 f5:2 eb5:1 | f5:6 bb4
    d5:3 g5:2 a5:1 d6:6 | e6:6 c6:3 e6 | f6:3 c6 d6 f6 | e6:9 r:3`,
  counter: 'd5:12 | f5:6 a4 | bb4:12 | d5:12 | bb4:12 | g5:12 | a5:6 f5 | d5:6 c#5',
  harmony: '1:1 2 3 4 5 6 7 6 5 4 3 2',
  bass: 'R:5 R:1 O:3 R',
  drums: 'c.hk.hs.hk.k | k.hk.hs.hk.k | % | k.hk.hsssttl',
};

const bothHands = {
  chords: 'Dm | F | Gm | A',
  melody: 'a4:1 d5 e5 a5:9 | c5:1 f5 g5 c6:9 | d5:1 g5 a5 d6:9 | e5:1 a5 b5 e6:3 c#6 a5',
  counter: 'r:6 a4:1 d5 e5 a5:3 | r:6 c5:1 f5 g5 c6:3 | r:6 d5:1 g5 a5 d6:3 | c#5:6 e5',
  harmony: '123:3 234 123 234',
  drums: 'lllc..ttts.. | % | % | ssssssttllll',
};

/** @type {import('../../../../shell/audio/arrange.js').Score} */
export const boss = {
  tempo: 172,
  stepsPerBeat: 3,
  voices: { melody: BRASS, counter: HORN, harmony: PLUCK, bass: PICKED_BASS },
  backing: {
    harmony: '4:1 3 2 5 3 2 4 3 2 5 3 2',
    bass: 'R:2 R:1 R:2 R:1 R:2 R:1 O F R',
    drums: 'c.ks.kk.ks.k | k.ks.kk.ks.k | % | k.ks.ksssttl',
  },
  sections: [summons, onslaught, throne, bothHands],
};
