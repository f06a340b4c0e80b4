// Hushed, in B minor, over a heartbeat and a clock. The motif pumps twice before it dares to throw.
import { FLUTE, HORN, PICKED_BASS, PLUCK } from '../../../lib/instruments.js';

const heldBreath = {
  chords: 'Bm | Em/B | Bm | C/B',
  melody: 'r:3 f#4 b4 c#5 | r:9 c#5:1 r c#5 | r:3 f#4 b4 c#5 | c5:9 r:3',
  counter: 'f#3:12 | g3:12',
  harmony: 'r:2 7:1 r:2 6:1 r:2 7:1 r:2 6:1',
  bass: 'R:1 R r R R r R R r R R r',
  drums: 'lk.lk.lk.lk.',
};

const resolve = {
  ...heldBreath,
  chords: 'Bm | Gmaj7 | Em6 | F#sus F#',
  melody: 'r:3 f#4 b4 c#5 | f#5:9 e5:3 | g5:6 e5:3 c#5 | b4:6 a#4:3 r',
  counter: 'd4:12 | b3:12 | c#4:12 | %',
};

const brink = {
  ...heldBreath,
  chords: 'C7 | F#7',
  melody: 'r:3 g4 c5 d5 | e5:9 r:3',
  counter: 'a#3:12',
  drums: 'lkhlkhlkhlkh | lkhlkhlkblkb',
};

/** @type {import('../../../../shell/audio/arrange.js').Score} */
export const matchPoint = {
  tempo: 80,
  stepsPerBeat: 3,
  voices: {
    melody: { ...FLUTE, sustain: 0.4 },
    counter: { ...HORN, gain: 0.03 },
    harmony: { ...PLUCK, decay: 0.03, sustain: 0 },
    bass: { ...PICKED_BASS, gain: 0.2, sustain: 0 },
  },
  sections: [heldBreath, resolve, brink],
};
