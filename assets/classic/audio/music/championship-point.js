// Looming, in F minor: a faster heartbeat under an organ. The motif's throw falls a semitone short, on the
// tritone, and tries again a minor third higher each time.
import { BRASS, HORN, PICKED_BASS } from '../../../lib/instruments.js';

const omen = {
  chords: 'Fm | Db7/F | Fm | Gb C7',
  melody: 'r:3 c4 f4 g4 | b4:9 ab4:3 | r:3 c4 f4 g4 | db5:6 c5',
  harmony: '123:12',
  bass: 'R:1 R r R R r R R r R R r',
  drums: 'ck.lk.lk.lk. | lk.lk.lk.lk. | % | lk.lk.lkslks',
};

const ascent = {
  ...omen,
  chords: 'Fm | Db7 | Abm | E7 | Bm | G7 | Db Bbm | Csus C7',
  melody: `r:3 c5 f5 g5 | b5:9 ab5:3 | r:3 eb5 ab5 bb5 | d6:9 b5:3
    r:3 f#5 b5 c#6 | f6:9 d6:3 | db6:3 ab5 bb5 db6 | c6:9 r:3`,
  counter: 'ab4:12 | f4:12 | b4:12 | g#4:12 | d5:12 | b4:12 | f5:12 | f5:6 e5',
  drums: `lkhlkhlkhlks | ck.lk.lk.lk. | lkhlkhlkhlks | ck.lk.lk.lk.
    lkhlkhlkhlks | ck.lk.lk.lk. | lkslkslkslks | ck.sssttllk.`,
};

/** @type {import('../../../../shell/audio/arrange.js').Score} */
export const championshipPoint = {
  tempo: 104,
  stepsPerBeat: 3,
  voices: {
    melody: BRASS,
    counter: HORN,
    harmony: { ...HORN, gain: 0.03 },
    bass: { ...PICKED_BASS, gain: 0.2, sustain: 0 },
  },
  sections: [omen, ascent],
};
