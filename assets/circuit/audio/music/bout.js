// Funk, in D minor with a Dorian sixth. The motif throws, then slips back down the blues scale.
import { HORN, PICKED_BASS, PLUCK, REED } from '../../../lib/instruments.js';

const hook = 'a4:2 r:1 d5:2 r:1 e5:2 a5:3 ab5:1 g5 f5 d5:2';
const riff = 'd2:3 d3:1 r:2 d2:1 d2 r f2 g2 ab2 a2:2 c3:1 d3';
const slap = 'R:3 O:1 r:2 R:1 R r F O F R:2 R:1 O';

const strut = {
  chords: 'Dm7 | Dm7 | G7 | G7 | Dm7 | Dm7 | Bbmaj7 | Asus A7',
  melody: `${hook} | f5:1 g5 r d5:3 c5:2 d5 r:6
    b4:2 r:1 d5:2 r:1 e5:2 g5:3 f5:1 r d5 f5:2 | g5:1 ab5 g5 f5:3 d5:2 b4 r:6
    ${hook} | c6:3 a5 g5:2 a5:1 c6 r d6:3 r:2
    d6:3 c6 a5:2 f5:3 g5 a5:2 | e5:1 r e5 r g5 a5 r:2 c#5:2 e5:1 g5 r:4`,
  harmony: 'r:2 24:1 r 134 r:2 24:1 r:2 24:1 r:2 134:1 r:2',
  bass: `${riff} | % | ${slap} | % | ${riff} | % | ${slap} | %`,
  drums: 'k.hks.hb.bk.s.o. | k.hks.hb.bk.s.hb | k.hks.hb.bk.s.o. | k.hks.hb.sk.ssts',
};

const swagger = {
  ...strut,
  counter: `f4:16 | r:10 a4:2 c5 d5 | f4:16 | r:10 d5:2 b4 g4
    f4:16 | a4:8 c5 | d5:16 | d5:8 r:4 a4:2 c#5`,
};

const raise = {
  chords: 'Gm7 | Am7 | Bbmaj7 | C | Gm7 | Am7 | Bbmaj7 | Asus A7',
  melody: `d5:3 g5 a5:2 bb5:6 a5:1 g5 | a5:6 g5:2 e5:4 r:2 c5 | d5:3 f5 g5:2 a5:6 f5:2 | g5:6 e5:2 c5:4 r
    d5:3 g5 a5:2 d6:6 c6:1 bb5 | c6:6 a5:2 e6:4 c6 | d6:3 c6 a5:2 f5:3 g5 a5:2 | a5:8 g5:2 e5 c#5 r`,
  counter: 'bb4:16 | c5:16 | d5:16 | g4:16 | f5:16 | e5:16 | d5:16 | d5:8 a4',
  harmony: strut.harmony,
  bass: 'R:2 O:1 O R:2 O:1 O R:2 O:1 O R:2 F:1 O',
  drums: 'c.o.s.o.k.o.s.o. | k.o.s.o.k.o.s.o. | % | k.o.s.o.k.sks.ss',
};

// The band drops out and leaves the riff bare.
const bluff = {
  chords: 'Dm7 | Dm7 | Dm7 | Asus A7',
  melody: 'd5:2 r:14 | r:12 c5:1 d5 r:2 | r:12 f5:1 d5 r:2 | e5:1 r e5 r g5 a5 r:10',
  bass: `${riff} | % | % | ${slap}`,
  drums: 'c.hks.hb.bk.s.o. | k.hks.hb.bk.s.hb | % | s.s.ss..ssttllss',
};

/** @type {import('../../../../shell/audio/arrange.js').Score} */
export const bout = {
  tempo: 126,
  voices: { melody: REED, counter: HORN, harmony: PLUCK, bass: { ...PICKED_BASS, gain: 0.15 } },
  sections: [strut, swagger, raise, bluff],
};
